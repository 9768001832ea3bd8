# Why a statement, an editorial or a hint is past a limit.

markdown-too-long = The text is longer than { $most } characters. Attach long data as a file.
markdown-too-deep = Lists, quotations or HTML tags are nested too deeply. Look for tags that are never closed.
markdown-too-many-elements = The text has more than { $most } paragraphs, list items, table cells and other elements.
markdown-too-many-formulas = The text has more than { $most } formulas.
markdown-too-many-figures = The text has more than { $most } of the course's figures.
markdown-too-many-attributes = An HTML tag has more than { $most } attributes.
markdown-shown-as-typed = This text is shown without formatting. { $reason }
