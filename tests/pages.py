"""Steps in the notebook, for any tab."""


def write(tab, title, text="", gm_text="", kept_back=False, about="Other"):
    """It ends on the list of pages."""
    tab.go("notebook").tap("New page").type("Title", title).type("Everyone reads", text).tap(about)
    if gm_text:
        tab.type("Only the GM reads", gm_text)
    return tab.tap(*["Keep the whole page back"] * kept_back, "Save")


def page_called(tab, title):
    return next(page for page in tab.history.campaign.notebook if page.title == title)
