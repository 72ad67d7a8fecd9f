"""Read what only tests and benchmarks need to know about the window's parts."""


def is_running(task):
    return bool(task and not task.done())


def is_replaying(playtests):
    return playtests._replay_timer.isActive() or is_running(playtests._replay)


def is_checking_plans(plans):
    return plans._check_timer.isActive() or is_running(plans._checking)


def is_casting(crowd):
    return is_running(crowd._casting)


def is_busy(batches_pane):
    return batches_pane._batches.playing is not None or is_running(batches_pane.report._task)


def turns(playtest_pane):
    return playtest_pane.session.branch.playthrough.turns(playtest_pane.suspect.value)


def centre_of(map_view, name):
    thing = map_view.things[name]
    return map_view._view.bounds(thing, thing.position).center()


def box_in_view(diagram, fact):
    return diagram.boxes[fact].translated(-diagram._scrolled)


def hint_of(chart):
    return "" if chart._items else chart._empty
