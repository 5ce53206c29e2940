import base64
import gzip
import struct
import zlib

import pytest

from game.content.maps import load_map
from game.content.packing import zstd
from game.errors import InputError
from tests.mapfiles import floor, objects, shape, write_map
from tests.memory import traced


def refusal(path):
    with pytest.raises(InputError) as caught:
        load_map(path)
    assert caught.value.source == path
    return caught.value.cause


def packed(data, compression):
    text = base64.b64encode(data).decode()
    return f'<layer name="a"><data encoding="base64" compression="{compression}">{text}</data></layer>'


def csv(text):
    return f'<layer name="a"><data encoding="csv">{text}</data></layer>'


def chunk(x):
    return f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (" \n", "empty"),
        ('<map width="2" heig', "cut short"),
        ('<map width="2"><layer>', "cut short"),
        ('{"layers": [{"data": [1, 2', "cut short"),
        ("hello", "not a Tiled map"),
        ('{"name": "package"}', "not a Tiled map"),
        ('<tileset name="a"/>', "a tileset, not a map"),
        ('{"tilewidth": 8, "type": "tileset"}', "a tileset, not a map"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
        ("<map>" + "<group>" * 5000, "nested too deeply"),
        ('{"layers": ' + "[" * 50_000 + "]" * 50_000 + "}", "nested too deeply"),
        ('{"layers": 7}', "'layers' should be a list"),
    ],
    ids=lambda value: value[:20],
)
def test_file_that_is_no_map_says_why(tmp_path, text, cause):
    path = tmp_path / "map.tmx"
    path.write_text(text)
    assert cause in refusal(path)


@pytest.mark.parametrize(
    ("body", "header", "cause"),
    [
        ("", {"orientation": "isometric"}, "isometric"),
        ("", {"orientation": "hexagonal"}, "hexagonal"),
        ("", {"width": 100_000, "height": 100_000}, "100000x100000 tiles is too large"),
        ("", {"width": 0}, "nothing to draw"),
        ("", {"tilewidth": "wide"}, "not a number"),
        (csv("1,1,1"), {}, "wrong length: 3 tiles where 4"),
        (csv("1,1,1,1,1"), {}, "wrong length: 5 tiles where 4"),
        (csv("1,1,-1,1"), {}, "not a tile id"),
        (csv("1,1,1,99"), {}, "layer 'a' at 1,1 has the unknown tile id 99"),
        (objects("a", shape(0, 0, gid=99)), {}, "unknown tile id 99"),
        (packed(bytes(12), ""), {}, "wrong length"),
        (packed(zlib.compress(bytes(12)), "zlib"), {}, "wrong length"),
        (packed(zlib.compress(bytes(16))[:-5], "zlib"), {}, "cut short"),
        (packed(b"nonsense", "zstd"), {}, "damaged"),
        (packed(b"", "rar"), {}, "'rar' is unknown"),
        ('<tileset firstgid="50" source="gone.tsx"/>' + csv("1,1,1,50"), {}, "tileset 'gone.tsx' is missing"),
        ('<tileset firstgid="50" source="map.tmx"/>' + csv("1,1,1,50"), {}, "a map, not a tileset"),
        ('<imagelayer><image source="gone.png"/></imagelayer>', {}, "image 'gone.png' is missing"),
        ('<imagelayer><image source="map.tmx"/></imagelayer>', {}, "not a PNG"),
        ('<group offsetx="60000"><group offsetx="60000"/></group>', {}, "offset"),
        ('<group offsetx="nan"/>', {}, "not a number"),
        (csv(chunk(0) + chunk(1_000_000)), {"infinite": 1}, "too large"),
        (objects("a", shape(0, 0, 9999, 9999, gid=1)), {}, "too large"),
        (objects("a", shape(0, 0, 8000, 1, gid=1, rotation=45)), {}, "too large"),
        (packed(b"", "zlib") * 17, {"width": 1024, "height": 1024}, "too many cells"),
        ('<tileset firstgid="50" source="gone.tsx"/>' * 101, {}, "too many tilesets"),
        ("<group/>" * 1025, {}, "too many layers"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_broken_map_says_why(tmp_path, body, header, cause):
    assert cause in refusal(write_map(tmp_path, (2, 2), body, **header))


@pytest.mark.parametrize("chain", [{"a": "a"}, {"a": "b", "b": "A"}])
def test_template_that_refers_to_itself_is_refused(tmp_path, chain):
    for name, other in chain.items():
        (tmp_path / f"{name}.tx").write_text(f'<template><object template="{other}.tx"/></template>')
    cause = refusal(write_map(tmp_path, (2, 2), objects("things", shape(0, 0, template="a.tx"))))
    assert "a.tx" in cause
    assert "refers to itself" in cause


def test_damaged_image_is_named(tmp_path):
    path = write_map(tmp_path, (2, 2), floor(2, 2))
    image = tmp_path / "tiles.png"
    image.write_bytes(image.read_bytes()[:50])
    assert refusal(path) == f"{image}: the image is damaged or cut short"


def test_huge_image_is_refused_by_its_header(tmp_path):
    path = write_map(tmp_path, (2, 2), floor(2, 2))
    image = tmp_path / "tiles.png"
    image.write_bytes(image.read_bytes()[:16] + struct.pack(">II", 30_000, 30_000))
    assert "too large at 30000x30000" in refusal(path)


@pytest.mark.parametrize(("method", "module"), [("zlib", zlib), ("gzip", gzip), ("zstd", zstd)])
def test_data_is_not_inflated_beyond_its_declared_size(tmp_path, method, module):
    data = module.compress(bytes(16 << 20), 1)
    assert "inflates beyond its declared 16 bytes" in refusal(
        write_map(tmp_path, (2, 2), packed(data, method))
    )
    (tmp_path / "data").write_bytes(data)
    setup = "from contextlib import suppress; from game.content.packing import inflate"
    work = (
        f"with suppress(ValueError): inflate(open({str(tmp_path / 'data')!a}, 'rb').read(), 16, {method!r})"
    )
    assert traced(setup, work).peak < 1 << 20


def test_map_of_512_by_512_tiles_loads(tmp_path):
    data = zlib.compress(struct.pack("<I", 1) * 512 * 512)
    assert len(load_map(write_map(tmp_path, (512, 512), packed(data, "zlib"))).field.cells) == 512 * 512
