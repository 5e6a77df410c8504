// Draws the marks that typeset.py hands over. They arrive as JSON, so users' text is never markup.
#let job = json(bytes(sys.inputs.job))

#let inks = (
  black: luma(0),
  grey: luma(85),
  faint: luma(165),
  shade: luma(208),
  white: luma(255),
  gold: rgb("#ffd166"),
  block: if job.color { rgb("#4f7c9b") } else { luma(105) },
  accent: if job.color { rgb("#17557d") } else { luma(0) },
  tint: if job.color { rgb("#dfedf5") } else { luma(228) },
)

#set document(title: job.title, author: job.author, description: job.credits, date: none)
#set page(width: job.width * 1pt, height: job.height * 1pt, margin: 0pt)
#set text(font: job.fonts, fallback: false, ligatures: false, overhang: false)
#set text(top-edge: "baseline", bottom-edge: "baseline")
#show heading: none

#let trace((start, ..rest)) = {
  let closed = start == rest.last()
  (curve.move((start.at(0) * 1pt, start.at(1) * 1pt)),)
  for (x, y) in rest { (curve.line((x * 1pt, y * 1pt)),) }
  if closed { (curve.close(),) }
}

#let draw((kind, x, y, ..mark)) = place(dx: x * 1pt, dy: y * 1pt, {
  if kind == "text" {
    let (body, size, weight, ink, backwards, align, upright) = mark
    let way = if backwards { rtl } else { ltr }
    let line = text(size: size * 1pt, weight: weight, fill: inks.at(ink), dir: way, body)
    if backwards or upright {
      context {
        let width = measure(line).width
        let aligned = move(dx: -align * width, box(width: width + 0.01pt, line))
        if upright { rotate(90deg, origin: top + left, aligned) } else { aligned }
      }
    } else { line }
  } else if kind == "shape" {
    let (paths, fill, ink, thickness, join) = mark
    curve(
      fill: if fill != none { inks.at(fill) },
      stroke: if ink != none { (paint: inks.at(ink), thickness: thickness * 1pt, join: join) },
      ..paths.map(trace).join(),
    )
  } else {
    let (title, level) = mark
    heading(level: level, title)
  }
})

#for marks in job.pages {
  page(marks.map(draw).join())
}
