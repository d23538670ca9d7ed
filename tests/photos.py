"""A photo as a phone takes it: on its side, with its place and its camera."""

from io import BytesIO

from PIL import ExifTags, Image

CAMERA = "Telephone de Madame"


def phone_photo(colour="red", size=(160, 120)):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, CAMERA
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (45.0, 30.0, 0.0)}
    Image.new("RGB", size, colour).save(written := BytesIO(), "JPEG", exif=exif, comment=CAMERA)
    return written.getvalue()
