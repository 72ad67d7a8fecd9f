"""Draw a vignette or a prop."""

from studio.gui.docks.crowd.figures import Brush
from studio.schema.scenes import Article, Prop, Scenery, Vignette

HEIGHTS = {Scenery.BOAT: 120, Scenery.FOUNTAIN: 105, Scenery.BENCH: 55, Scenery.CRATES: 85}
USUAL_HEIGHT = 145

_WOOD, _DARK_WOOD, _CANVAS, _IRON = "#b98a56", "#6e4b2c", "#f6efdc", "#4b4f57"
_RED, _GREEN, _BLUE, _WATER, _STONE = "#c4544a", "#4f8a55", "#3c5f94", "#8cc4de", "#c5c2b8"


def draw_vignette(brush: Brush, vignette: Vignette) -> None:
    brush.shadow(72)
    _SCENERY[vignette.look](brush)


def draw_prop(brush: Brush, prop: Prop) -> None:
    brush.oval("#88ffe27a", 0, 2, 30, 11)
    match prop.look:
        case Article.BOX:
            brush.box(_IRON, -17, 0, 17, 20)
            brush.shape("#6d727c", (-17, 20), (17, 20), (22, 27), (-12, 27))
            brush.box("#e0b94a", -3, 10, 3, 18)
        case Article.TOOL:
            brush.line(_WOOD, 5, (-22, 2), (12, 22))
            brush.shape(_DARK_WOOD, (2, 32), (14, 38), (27, 14), (15, 8))
        case Article.PAPER:
            brush.shape("#ffffff", (-19, 0), (13, 0), (20, 30), (-12, 30))
            brush.shape("#7d7668", (-13, 6), (9, 6), (14, 25), (-9, 25))
        case Article.SIGN:
            brush.line(_DARK_WOOD, 4, (0, 2), (0, 26))
            brush.box(_CANVAS, -19, 20, 19, 44)
            for height in (28, 36):
                brush.line(_RED, 2.5, (-12, height), (12, height))
        case Article.BOTTLE:
            brush.box("#3d7a63", -3.5, 24, 3.5, 40)
            brush.box("#3d7a63", -9, 0, 9, 28)
            brush.box(_CANVAS, -9, 8, 9, 18)
        case Article.CLOTH:
            brush.shape("#d9c39a", (-21, 1), (19, 0), (22, 14), (8, 25), (-14, 22))
            brush.oval(_RED, 5, 10, 7, 5)


def _stall(brush: Brush) -> None:
    for side in (-52, 52):
        brush.line(_DARK_WOOD, 5, (side, 0), (side, 100))
    brush.box(_WOOD, -56, 0, 56, 44)
    for place in (-32, 0, 32):
        brush.oval(_DARK_WOOD, place, 52, 8, 8)
    for stripe in range(6):
        low, high = -66 + 22 * stripe, -54 + 18 * stripe
        colour = _CANVAS if stripe % 2 else _RED
        brush.shape(colour, (low, 96), (low + 22, 96), (high + 18, 132), (high, 132))


def _tent(brush: Brush) -> None:
    brush.box(_CANVAS, -62, 0, 62, 76)
    brush.shape("#e4d8b8", (-72, 72), (72, 72), (0, 128))
    brush.shape("#54483c", (-22, 0), (22, 0), (0, 68))
    brush.line(_DARK_WOOD, 2.5, (0, 128), (0, 145))
    brush.shape(_RED, (0, 145), (20, 139), (0, 133))


def _stage(brush: Brush) -> None:
    brush.box(_STONE, -64, 0, 64, 22)
    for place in (-54, -18, 18, 54):
        brush.line(_IRON, 4, (place, 22), (place, 100))
    brush.line(_IRON, 2.5, (-54, 46), (54, 46))
    brush.shape(_GREEN, (-72, 98), (72, 98), (22, 128), (0, 145), (-22, 128))


def _hut(brush: Brush) -> None:
    brush.box("#8d6ba5", -48, 0, 48, 92)
    brush.shape(_IRON, (-60, 88), (60, 88), (0, 138))
    brush.box(_DARK_WOOD, -34, 0, -4, 68)
    brush.box("#ffe9a3", 10, 40, 36, 68)


def _boat(brush: Brush) -> None:
    for place in (-36, 36):
        brush.box(_DARK_WOOD, place - 8, 0, place + 8, 18)
    brush.line(_DARK_WOOD, 4, (0, 50), (0, 120))
    brush.shape(_RED, (0, 120), (26, 111), (0, 102))
    brush.shape(_BLUE, (-76, 62), (-50, 52), (50, 52), (76, 62), (56, 14), (-56, 14))
    brush.line(_CANVAS, 5, (-64, 44), (64, 44))


def _fountain(brush: Brush) -> None:
    brush.oval(_STONE, 0, 14, 62, 18)
    brush.oval(_WATER, 0, 18, 52, 11)
    brush.box(_STONE, -7, 16, 7, 62)
    brush.oval(_STONE, 0, 62, 26, 7)
    for side in (-1, 1):
        brush.line(_WATER, 4, (0, 66), (6 * side, 98), (20 * side, 102), (34 * side, 80), (40 * side, 28))


def _tree(brush: Brush) -> None:
    brush.shape(_DARK_WOOD, (-13, 0), (13, 0), (7, 80), (-7, 80))
    for x, y, size in ((-34, 88, 32), (34, 90, 32), (0, 108, 40)):
        brush.oval(_GREEN, x, y, size, size * 0.9)


def _bench(brush: Brush) -> None:
    for side in (-44, 44):
        brush.line(_IRON, 5, (side, 0), (side, 52))
    for low in (20, 34, 45):
        brush.box(_WOOD, -54, low, 54, low + 8)


def _crates(brush: Brush) -> None:
    for left, low in ((-52, 0), (2, 0), (-26, 42)):
        brush.box(_WOOD, left, low, left + 50, low + 42)
        brush.line(_DARK_WOOD, 2, (left + 4, low + 4), (left + 46, low + 38))


_SCENERY = {
    Scenery.STALL: _stall,
    Scenery.TENT: _tent,
    Scenery.STAGE: _stage,
    Scenery.HUT: _hut,
    Scenery.BOAT: _boat,
    Scenery.FOUNTAIN: _fountain,
    Scenery.TREE: _tree,
    Scenery.BENCH: _bench,
    Scenery.CRATES: _crates,
}
