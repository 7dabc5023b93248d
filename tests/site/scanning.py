"""Reads QR codes back from a sheet, as a phone would."""

import pypdfium2
import zxingcpp


def links_on(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        picture = document[0].render(scale=150 / 72, grayscale=True).to_pil()
    return [code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)]
