"""The sample edition, copied to where a test may change it."""

import shutil
from pathlib import Path

from PIL import Image

SAMPLE = Path(__file__).with_name("edition")
CAMERA = "A camera's make"


def photo(file, size=(600, 400)):
    """Stored on its side: upright, its upper half is red and its lower half blue."""
    image, exif = Image.new("RGB", size, "blue"), Image.Exif()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif.update({0x0112: 6, 0x010F: CAMERA})
    image.save(file, exif=exif)


def with_pictures(folder):
    shutil.copytree(SAMPLE, folder, dirs_exist_ok=True)
    photo(folder / "kép.jpg")
    photo(folder / "five.png", (800, 400))
    edit(folder / "battle.csv", "piros;zöld;kék;2;", "piros;zöld;kék;2;kép.jpg")
    edit(folder / "ring.csv", "count", "count,image")
    edit(folder / "ring.csv", "green,5,", "green,5,,five.png")
    return folder


def edit(file, old, new):
    old, new = old.encode("cp1250"), new.encode("cp1250")
    assert old in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old, new))
