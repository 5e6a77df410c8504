"""Prints docs/tables.md from the schema: python docs/tables.py > docs/tables.md"""

from lexicon.schema import TABLES, Column

INTRODUCTION = """\
# Tables and columns

A build is five Parquet files, compressed with zstd, in `processed/builds/ID/`. pandas, DuckDB and the like
read them as they are, and `wordquarry status --json` gives their paths. This page is printed from
`lexicon/schema.py` by `docs/tables.py`.

```python
from lexicon import Lexicon

words = Lexicon.open().table("words")
print(words.query("tier == 'common' and length == 15").nsmallest(5, "rank")[["word", "rank", "reason"]])
```

Beside them, `build.json` holds the build's `format` version, sources, counts and gate results, and
`index-2.zip` is a cache for quick reading, which is derived again if it is lost. To share a build, copy its
folder and name it with `--lexicon`."""

TYPES = {"text": "text", "integer": "integer", "texts": "list of text"}


def row(column: Column) -> str:
    kind = TYPES[column.type] + (" or null" if column.nullable else "")
    values = ": " + ", ".join(f"`{value}`" for value in column.values) if column.values else ""
    reference = f" (see `{'.'.join(column.refers_to)}`)" if column.refers_to else ""
    return f"| `{column.name}` | {kind} | {column.description}{values}{reference} |"


print(INTRODUCTION)
for table in TABLES.values():
    key = " and ".join(f"`{name}`" for name in table.key)
    print(f"\n## {table.name}\n\n{table.description} The key is {key}.\n")
    print("| Column | Type | Holds |\n|---|---|---|", *map(row, table.columns), sep="\n")
