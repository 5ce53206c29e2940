"""Ways of saving a map that the cases do not cover, alone or together."""

import base64
import json
import struct
import zlib

import pygame
import pytest

from game.content.maps import load_map
from game.content.tiled.reader import read_tiled
from tests.mapfiles import COLORS, SIDE, exported, floor, layer, objects, props, shape, sketch, write_map


def color_at(picture, x, y):
    return picture.get_at((x * SIDE + SIDE // 2, y * SIDE + SIDE // 2))


def json_map(folder, tileset, *layers, **more):
    write_map(folder, (3, 1))
    tileset = {"firstgid": 1, "tilewidth": SIDE, "tileheight": SIDE, "image": "tiles.png"} | tileset
    record = {"width": 3, "height": 1, "tilewidth": SIDE, "tileheight": SIDE, "tilesets": [tileset]}
    path = folder / "map.json"
    path.write_text(json.dumps(record | {"layers": layers} | more, indent=1))
    return path


def test_json_from_tiled_1_0_keeps_its_tile_properties(tmp_path):
    tiles = {"type": "tilelayer", "data": [1, 1, 2], "properties": {"note": "old"}}
    path = json_map(tmp_path, {"tileproperties": {"1": {"cover": "low"}}}, tiles, properties={"name": "Old"})
    field = load_map(path).field
    assert (field.name, sketch(field)) == ("Old", ["..o"])


def test_json_mixes_groups_chunks_compression_and_templates(tmp_path):
    data = base64.b64encode(zlib.compress(struct.pack("<4I", 0, 1, 1, 1))).decode()
    chunk = {"x": -2, "y": 0, "width": 4, "height": 1, "data": data}
    tiles = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": [chunk]}
    stats = {
        "name": "stats",
        "type": "class",
        "value": {"cover": "high", "waves": [{"type": "int", "value": 3}]},
    }
    (tmp_path / "rock.tj").write_text(
        json.dumps({"object": {"width": 8, "height": 8, "properties": [stats]}})
    )
    things = {"type": "objectgroup", "objects": [{"template": "rock.tj", "x": -8, "y": 0}]}
    path = json_map(tmp_path, {}, {"type": "group", "layers": [tiles, things]}, infinite=True)
    assert sketch(load_map(path).field) == ["#.."]
    assert read_tiled(path).layers[1].objects[0].properties == {"stats": {"cover": "high", "waves": [3]}}


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_encoding_and_an_old_doctype_make_no_difference(tmp_path, encoding):
    path = write_map(tmp_path, (2, 1), props(name="Forêt"), floor(2, 1))
    head = '\r\n<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE map SYSTEM "map.dtd">'
    path.write_bytes((head + path.read_text(encoding="utf-8")).encode(encoding))
    assert load_map(path).field.name == "Forêt"


def test_image_may_be_embedded(tmp_path):
    path = write_map(tmp_path, (2, 1), layer("ground", [".#"]))
    data = base64.b64encode((tmp_path / "tiles.png").read_bytes()).decode()
    embedded = f'<image format="png"><data encoding="base64">{data}</data></image>'
    path.write_text(path.read_text().replace('<image source="tiles.png"/>', embedded))
    (tmp_path / "tiles.png").unlink()
    assert color_at(exported(path), 1, 0) == pygame.Color(COLORS["#"])


@pytest.mark.parametrize("suffix", ["jpg", "bmp"])
def test_large_backdrop_is_stored_as_its_own_file(tmp_path, suffix):
    backdrop = pygame.Surface((320, 240))
    backdrop.fill((200, 100, 50))
    pygame.image.save(backdrop, tmp_path / f"sky.{suffix}")
    path = write_map(tmp_path, (40, 30), f'<imagelayer><image source="sky.{suffix}"/></imagelayer>')
    assert load_map(path).scenery.pictures[0].file == (tmp_path / f"sky.{suffix}").read_bytes()
    assert tuple(exported(path).get_at((319, 239))) == pytest.approx((200, 100, 50, 255), abs=3)


def test_image_from_another_computer_is_found_beside_the_map_with_a_warning(tmp_path):
    path = write_map(tmp_path, (2, 1), floor(2, 1))
    path.write_text(path.read_text().replace("tiles.png", r"C:\Users\me\Tiles.PNG"))
    assert "using the one beside map.tmx" in load_map(path).warnings[0]


def test_missing_image_of_a_hidden_layer_only_warns(tmp_path):
    tracing = '<imagelayer name="sketch" visible="0"><image source="gone.png"/></imagelayer>'
    assert "gone.png" in load_map(write_map(tmp_path, (2, 1), floor(2, 1), tracing)).warnings[0]


def test_palette_image_keeps_its_transparent_color(tmp_path):
    path = write_map(tmp_path, (2, 1), layer("ground", [".#"]))
    sheet = pygame.Surface((2 * SIDE, SIDE), depth=8)
    sheet.set_palette([(0, 0, 0), (9, 9, 200)])
    sheet.fill(1, (SIDE, 0, SIDE, SIDE))
    pygame.image.save(sheet, tmp_path / "tiles.png")
    data, chunk = (tmp_path / "tiles.png").read_bytes(), b"tRNS\0"
    at = data.index(b"IDAT") - 4
    transparency = struct.pack(">I5sI", 1, chunk, zlib.crc32(chunk))
    (tmp_path / "tiles.png").write_bytes(data[:at] + transparency + data[at:])
    picture = exported(path)
    assert (color_at(picture, 0, 0).a, color_at(picture, 1, 0)) == (0, (9, 9, 200, 255))


def test_hexagonal_turn_flag_is_ignored(tmp_path):
    path = write_map(tmp_path, (2, 1), f'<layer><data encoding="csv">1,{2 | 1 << 28}</data></layer>')
    assert color_at(exported(path), 1, 0) == pygame.Color(COLORS["#"])


@pytest.mark.parametrize(("fill_mode", "corner_alpha"), [("stretch", 255), ("preserve-aspect-fit", 0)])
def test_tiles_may_be_fitted_to_the_grid(tmp_path, fill_mode, corner_alpha):
    path = write_map(tmp_path, (1, 2), layer("ground", [" ", "#"]), tile_height=2 * SIDE)
    path.write_text(
        path.read_text().replace("<tileset", f'<tileset tilerendersize="grid" fillmode="{fill_mode}"')
    )
    picture = exported(path)
    assert (color_at(picture, 0, 0).a, color_at(picture, 0, 1).a) == (0, 255)
    assert picture.get_at((0, SIDE)).a == corner_alpha


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("multiply", (24, 16, 4)),
        ("add", (224, 160, 64)),
        ("screen", (200, 144, 60)),
        ("darken", (32, 32, 32)),
        ("difference", (160, 96, 0)),
        ("overlay", (48, 33, 8)),
    ],
)
def test_blend_mode_mixes_with_what_is_below_and_nothing_else(tmp_path, mode, expected):
    picture = exported(
        write_map(tmp_path, (2, 1), layer("ground", [". "]), layer("light", ["##"], mode=mode))
    )
    assert tuple(color_at(picture, 0, 0))[:3] == pytest.approx(expected, abs=1)
    assert color_at(picture, 1, 0) == pygame.Color(COLORS["#"])


def test_translucent_layers_stack_on_a_transparent_ground(tmp_path):
    half = objects("things", shape(0, 1, gid=3, opacity=0.5))
    picture = exported(write_map(tmp_path, (1, 1), layer("ground", ["#"], opacity=0.5), half))
    assert tuple(color_at(picture, 0, 0)) == pytest.approx((85, 32, 139, 191), abs=2)
