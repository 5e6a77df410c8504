"""Pages. Python decides where every mark goes, from the fonts' own measures; Typst only draws them."""
