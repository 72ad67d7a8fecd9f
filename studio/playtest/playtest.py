"""A playtest: a tree of turns, of which one line is open and is kept in step with the case's files."""

from collections.abc import Callable
from dataclasses import replace

from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.playtest.branch import Branch
from studio.playtest.events import Accusation, Entry, Opening, Reason, SavedTurn
from studio.playtest.recording import recorded, settled
from studio.playtest.renames import Renames
from studio.playtest.replay import ReplayedTurn, basis_of, replay
from studio.playtest.tree import Tree
from studio.project.current_ids import NO_RENAMES, CurrentIds
from studio.schema.content import Content
from studio.schema.plans import Setting, Start
from studio.schema.ports import Models, ModelSet, OnDraft, ignore_draft
from studio.schema.problems import StudioError


class Playtest:
    """Nothing that was played is ever dropped: whatever would replace a turn starts a branch."""

    def __init__(self, tree: Tree | None = None) -> None:
        self.tree = tree or Tree()
        self.on_change: Callable[[], object] = lambda: None
        """Called when the tree has changed and is whole again."""
        self.ids: Callable[[], CurrentIds] = lambda: NO_RENAMES
        self.started = ""
        self._known: dict[int, ReplayedTurn] = {}
        self._latest_replay = object()
        self.line = Branch(self.tree.line(), self._known)

    async def follow(self, content: Content, models: Models) -> None:
        """Work the open line out again, as far as the files have changed. Of two at once, the later wins."""
        self._latest_replay = this = object()
        worked = await self.worked_out(content, models, self.tree.tip)
        if self._latest_replay is this:
            self._known = {row.entry.id: row for row in (*self.line.rows(), *worked.rows())}
            self.line = Branch(self.tree.line(), self._known, worked.renames)

    async def worked_out(self, content: Content, models: Models, end: int) -> Branch:
        """Any line, without opening it."""
        entries, renames = self.tree.line(end), self._renames(content)
        return Branch(entries, await replay(content, models, entries, self._known, renames), renames)

    def go_to(self, end: int) -> None:
        self.tree.tip = end
        self.line = Branch(self.tree.line(), self._known, self.line.renames)
        self.on_change()

    def restart(self, suspect: str, setting: Setting | None = None, start: Start | None = None) -> None:
        last = self.tree.entries.get(self.tree.tip)
        is_unused = last and isinstance(last.event, Opening) and last.event.suspect == suspect
        parent = last.parent if last and is_unused else self.tree.tip
        self.go_to(self.tree.add(parent, Opening(suspect, setting or Setting(), start or Start())).id)

    def accuse(self, content: Content, suspect: str) -> None:
        self.go_to(self.tree.add(self.tree.tip, Accusation(suspect, str(content.suspect(suspect).name))).id)

    def keep_changes(self) -> None:
        """Take the way in which the open line now plays as the one to compare later edits with."""
        for row in self.line.rows():
            if row.turn and row.differs:
                self._amend(row, settled(row.saved, row.turn))
        self.go_to(self.tree.tip)

    async def ask(
        self,
        content: Content,
        suspect: str,
        question: Question,
        model_set: ModelSet,
        on_draft: OnDraft = ignore_draft,
    ) -> Turn:
        asked_at, last_heard = self.tree.tip, self.line.last_of(suspect)
        turn, saved = await self._play(content, asked_at, suspect, question, model_set, on_draft)
        # Others may have answered meanwhile. After a restart, the reply is left on a branch of its own.
        goes_on = self.line.last_of(suspect) == last_heard
        entry = self.tree.add(self.tree.tip if goes_on else asked_at, saved)
        basis = basis_of(content, model_set.models)
        self._known[entry.id] = ReplayedTurn(entry, saved, self.line.whose(entry), turn, basis=basis)
        self.go_to(entry.id if goes_on else self.tree.tip)
        return turn

    async def ask_again(
        self,
        content: Content,
        row: ReplayedTurn,
        question: Question,
        reason: Reason,
        model_set: ModelSet,
        on_draft: OnDraft = ignore_draft,
    ) -> Turn:
        """Play a turn afresh from the state before it, on a new branch to which later turns are carried."""
        turn, saved = await self._play(content, row.entry.parent, row.suspect, question, model_set, on_draft)
        await self._fork(content, model_set.models, row.entry, saved, reason)
        return turn

    async def edit_reply(self, content: Content, row: ReplayedTurn, reply: str, model_set: ModelSet) -> Turn:
        """It is checked as a pinned reply is, but no judge is asked."""
        alone = replace(model_set, judge=None, contradiction_judge=None)
        return await self.ask_again(content, row, replace(row.question, reply=reply), Reason.EDITED, alone)

    async def dismiss(self, content: Content, row: ReplayedTurn, sentence: str, models: Models) -> None:
        """Take back a false alarm, with all that followed from it. No chat model is asked."""
        question = replace(row.saved.question, dismissed=(*row.saved.question.dismissed, sentence))
        await self._fork(content, models, row.entry, replace(row.saved, question=question), Reason.DISMISSED)

    def to_regenerate(self, row: ReplayedTurn) -> list[ReplayedTurn]:
        """The suspect's later turns, but for the replies that the writer pinned."""
        later = (one for one in self.line.rows(row.suspect) if one.entry.id > row.entry.id)
        return [one for one in later if one.question.reply is None]

    async def regenerate(
        self,
        content: Content,
        row: ReplayedTurn,
        model_set: ModelSet,
        on_draft: OnDraft = ignore_draft,
        latest: Callable[[], Content | None] = lambda: None,
        on_next: Callable[[ReplayedTurn], object] = lambda _: None,
    ) -> None:
        """Ask this turn and `to_regenerate` again, on one new branch. A stop keeps those that are done.

        Each later turn is asked with the `latest` files, so that a reply is not stale before it is paid for.
        """
        waiting = {one.entry.original for one in self.to_regenerate(row)}
        newest = len(self.tree.entries)
        await self.ask_again(content, row, row.question, Reason.REGENERATED, model_set, on_draft)
        carried = [e.id for e in self.line.entries if e.id > newest and e.original in waiting]
        for number in carried:
            content = latest() or content
            line = await self.worked_out(content, model_set.models, self.tree.tip)
            if (next_row := line.row(number)) is None or self.line.row(number) is None:
                break  # Another branch has been opened.
            on_next(next_row)
            parent, question = next_row.entry.parent, next_row.question
            _, saved = await self._play(content, parent, next_row.suspect, question, model_set, on_draft)
            self._amend(replace(next_row, basis=None), saved)
            self.go_to(self.tree.tip)
            await self.follow(latest() or content, model_set.models)

    async def _play(
        self,
        content: Content,
        after: int,
        suspect: str,
        question: Question,
        model_set: ModelSet,
        on_draft: OnDraft,
    ) -> tuple[Turn, SavedTurn]:
        line = await self.worked_out(content, model_set.models, after)
        if broken := next((row for row in line.rows(suspect) if row.fault), None):
            advice = "Mend that, go back to that turn, or restart."
            raise StudioError(f"Turn {broken.outcome.number} no longer plays. {broken.fault} {advice}")
        played = await recorded(
            model_set, lambda noted: line.playthrough.ask(content, suspect, question, noted, on_draft)
        )
        self._known |= {row.entry.id: row for row in line.rows()}
        return played

    async def _fork(self, content: Content, models: Models, old: Entry, new: SavedTurn, why: Reason) -> None:
        line, renames = None, self._renames(content)
        while line is None or line.entries != self.line.entries:  # Others may answer meanwhile.
            line = self.line
            is_open = line.row(old.id) is not None
            branch = [replace(old, event=new), *(e for e in line.entries if is_open and e.id > old.id)]
            rows = await replay(content, models, [*self.tree.line(old.parent), *branch], self._known, renames)
        parent = old.parent
        for entry in branch:
            row = rows.get(entry.id)
            event = settled(row.saved, row.turn) if row and row.turn else entry.event
            reason, original = (why, 0) if entry is branch[0] else (Reason.ASKED, entry.original)
            made = self.tree.add(parent, event, reason, original)
            parent = made.id
            if row and isinstance(event, SavedTurn):
                self._known[made.id] = replace(row, entry=made, saved=event)
        self.go_to(parent if is_open else self.tree.tip)

    def _renames(self, content: Content) -> Renames:
        return Renames(content, self.tree.entries.values(), self.ids(), self.started)

    def _amend(self, row: ReplayedTurn, saved: SavedTurn) -> None:
        entry = self.tree.put(replace(row.entry, event=saved))
        self._known[entry.id] = replace(row, entry=entry, saved=saved)
