"""Drive the window as a writer does, with clicks and keys."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from studio.gui.dialogs.dialog import Dialog
from studio.gui.docks.editor.pane import FIELDS, PAGE
from studio.gui.docks.editor.row_drawing import VALUE
from studio.gui.widgets.pages import Page
from tests.gui.probes import is_replaying, turns

LEFT = Qt.MouseButton.LeftButton
SIZE = QSize(1366, 768)
CASE = "cases/lantern-house"
BUTLER = "skills/archetypes/loyal-butler.yaml"


class Writer:
    def __init__(self, studio, qtbot):
        self.studio = studio
        self.qtbot = qtbot
        self.inputs = 0
        """Each click, key, typed text and scroll so far."""
        self.fit()

    def fit(self):
        self.window.showNormal()
        self.window.resize(SIZE)
        self.activate()

    @property
    def window(self):
        return self.studio.window

    @property
    def controllers(self):
        return self.window.controllers

    @property
    def panes(self):
        return self.window.panes

    @property
    def project(self):
        return self.controllers.project

    @property
    def navigator(self):
        return self.controllers.navigator

    @property
    def playtests(self):
        return self.controllers.playtests

    @property
    def turns(self):
        return turns(self.playtest)

    @property
    def tree(self):
        return self.panes.editor.tree

    @property
    def sheet(self):
        return self.panes.editor.sheet

    @property
    def overview(self):
        return self.panes.editor.overview

    @property
    def error(self):
        return self.window.alerts.error.message.text()

    @property
    def playtest(self):
        return self.panes.playtest

    @property
    def dialog(self):
        shown = [dialog for dialog in self.window.findChildren(Dialog) if dialog.isVisible()]
        return shown[-1] if shown else None

    @property
    def prompt(self):
        view = self.panes.preview.view
        return "\n".join(view.topLevelItem(row).text(1) for row in range(view.topLevelItemCount()))

    @property
    def transcript(self):
        return self.playtest.transcript.toPlainText()

    def text(self, name=None):
        return self.project.drafts.text(name or self.navigator.file)

    def activate(self):
        front = self.dialog or self.window
        front.activateWindow()
        self.qtbot.waitUntil(front.isActiveWindow)

    def press(self, *keys):
        self.inputs += len(keys)
        for key in keys:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(key))
            QApplication.processEvents()

    def type(self, text):
        self.inputs += 1
        if text.isascii():
            for key in text:  # The first may open a field, which takes the rest.
                QTest.keyClicks(QApplication.focusWidget(), key)
        else:
            event = QInputMethodEvent()
            event.setCommitString(text)
            QApplication.sendEvent(QApplication.focusWidget(), event)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def compose(self, syllable):
        """Begin a syllable, as an input method does, and leave it unfinished."""
        QApplication.sendEvent(QApplication.focusWidget(), QInputMethodEvent(syllable, []))

    def pause(self):
        """Stop typing for long enough that it reaches the file."""
        self.qtbot.waitUntil(lambda: not self.controllers.edits.texts())

    def write_in(self, box, text):
        self.click(box)
        self.type(text)

    def click(self, widget):
        """Through the window, as the platform does, so that a covered or hidden widget is not hit."""
        QApplication.processEvents()
        top, self.inputs = widget.window(), self.inputs + 1
        for page in top.findChildren(Page):
            if page.isAncestorOf(widget) and not widget.visibleRegion().contains(widget.rect().center()):
                page.bring_into_view(widget)
                self.inputs += 1
        QTest.mouseClick(top.windowHandle(), LEFT, pos=widget.mapTo(top, widget.rect().center()))
        QApplication.processEvents()

    def click_entry(self, text):
        """Click an entry of the menu that is open."""
        menu, self.inputs = QApplication.activePopupWidget(), self.inputs + 1
        entry = next(entry for entry in menu.actions() if entry.text().startswith(text))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())
        self.activate()

    def click_item(self, view, item, column=0, double=False):
        view.scrollToItem(item)
        QApplication.processEvents()
        point = view.visualRect(view.indexFromItem(item, column)).intersected(view.viewport().rect()).center()
        QTest.mouseClick(view.viewport(), LEFT, pos=point)
        if double:
            QTest.mouseDClick(view.viewport(), LEFT, pos=point)
        QApplication.processEvents()

    def click_link(self, page, text):
        QApplication.processEvents()
        cursor, self.inputs = page.document().find(text), self.inputs + 1
        assert not cursor.isNull(), text
        cursor.setPosition(cursor.selectionStart() + 1)
        page.setTextCursor(cursor)
        page.ensureCursorVisible()
        QTest.mouseClick(page.viewport(), LEFT, pos=page.cursorRect(cursor).center())

    def pick(self, picker, text):
        assert picker.findText(text) >= 0, text
        picker.setCurrentIndex(picker.findText(text))

    def choose(self, button, text):
        """Pick an entry of a button's menu."""
        button.menu().aboutToShow.emit()
        entry = next(entry for entry in button.menu().actions() if entry.text().startswith(text))
        assert entry.isEnabled()
        entry.trigger()

    def action(self, text):
        return next(one for one in self.window.actions() if one.text().replace("&", "").rstrip("…") == text)

    def library_item(self, name):
        items = self.panes.library.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
        return next(item for item in items if item.data(0, Qt.ItemDataRole.UserRole) == name)

    def menu(self, text):
        self.action(text).trigger()
        self.activate()

    def answer(self, button, **fields):
        """Fill in the open dialog's fields by their labels, and press one of its buttons."""
        dialog = self.dialog
        for name, value in fields.items():
            field = next(
                w for w in dialog.findChildren(QWidget) if w.accessibleName() == name.replace("_", " ")
            )
            if isinstance(field, QComboBox):
                self.pick(field, value)
            elif value is True:
                field.click()
            else:
                field.setText(value)
        self.click(dialog.buttons[button])
        self.activate()

    def open(self, name):
        self.click_item(self.panes.library, self.library_item(name))
        assert self.navigator.file == name

    def row(self, *labels):
        """The tree's row at the end of these labels or ids, opening each on the way."""
        if self.panes.editor.tabs.currentIndex() == PAGE:
            self.panes.editor.choose_tab(FIELDS)
        item = self.tree.invisibleRootItem()
        for label in labels:
            item.setExpanded(True)
            children = self._children(item)
            if label not in children and (more := children.get("More fields") or children.get("More")):
                more.setExpanded(True)
                children = self._children(more)
            item = children[label]
        return item

    def _children(self, parent):
        items = [parent.child(index) for index in range(parent.childCount())]
        nodes = ((self.tree.row(item).cell.node, item) for item in items)
        by_id = {node.child("id").value: item for node, item in nodes if node and node.child("id")}
        return by_id | {item.text(0).lstrip("+ "): item for item in items}

    def select(self, *labels, column=VALUE):
        item = self.row(*labels)
        self.tree.setFocus()
        self.tree.setCurrentItem(item, column)
        return item

    def fill(self, *labels, value, column=VALUE):
        """Edit a field: Enter, replace what is there, Enter."""
        self.select(*labels, column=column)
        self.press("Return")
        self.finish(value)

    def finish(self, value):
        control = self.tree.open_control()
        if isinstance(control, QComboBox) and not control.isEditable():
            self.pick(control, value)
        else:
            self.press("Ctrl+A", "Backspace")
            self.type(value)
        self.press("Return")
        self.qtbot.waitUntil(lambda: self.tree.open_control() is None)

    def send(self, question):
        if self.playtest.question.visibleRegion().isEmpty():
            self.menu("Ask a question")
        self.click(self.playtest.question)
        self.type(question)
        self.press("Return")

    def ask(self, question):
        self.send(question)
        self.wait_for_reply()

    def wait_for_reply(self):
        self.qtbot.waitUntil(lambda: self.playtest.pending.task is None, timeout=30_000)

    def wait_for_replay(self):
        self.qtbot.waitUntil(lambda: not is_replaying(self.playtests), timeout=30_000)

    def rewrite(self, name, old, new):
        """Edit a file without saving it, and let the playtest follow."""
        assert old in self.text(name)
        self.project.edit(name, "Edit", lambda text: text.replace(old, new, 1))
        self.wait_for_replay()

    def problems(self):
        self.qtbot.waitUntil(lambda: not self.project.is_checking, timeout=30_000)
        return self.project.problems

    def use_server(self, server, judge=False):
        self.menu("Actor and judge")
        dialog = self.dialog
        actor = dialog.actor.currentText()
        form = self.add_profile(server)
        self.pick(dialog.actor, actor if judge else form.title)
        if judge:
            self.pick(dialog.judge, form.title)
        self.save_profiles()

    def add_profile(self, server, model="small"):
        self.choose(self.dialog.profiles.add_button, "Other server")
        form = self.dialog.profiles.current
        form.address.setText(server.url)
        form.model.setEditText(model)
        return form

    def save_profiles(self):
        self.click(self.dialog.buttons["OK"])
        self.qtbot.waitUntil(lambda: self.dialog is None, timeout=30_000)
        self.activate()
