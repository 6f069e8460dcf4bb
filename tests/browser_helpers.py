"""Steps that the browser tests share."""


def visit(tab, output, name, query=""):
    tab.goto((output / f"{name}.html").as_uri() + query)


def shown(tab):
    return tab.locator(".people li:not([hidden]) b").all_text_contents()
