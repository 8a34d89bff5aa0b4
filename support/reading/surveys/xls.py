from io import StringIO

import xlrd

from support.reading.surveys.survey import Survey, digit_pattern, padded


def surveyed(data: bytes) -> Survey:
    survey = Survey()
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    formats = {key: digit_pattern(each.format_str or "") for key, each in book.format_map.items()}
    patterns = [formats.get(style.format_key) for style in book.xf_list]
    for sheet in book.sheets():
        height = width = 0
        for row, cells in enumerate(sheet.get_rows()):
            for column, cell in enumerate(cells):
                if cell.value != "":
                    height, width = row + 1, max(width, column + 1)
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    survey.show(sheet.name, row, column, xlrd.error_text_from_code[cell.value])
                elif cell.ctype == xlrd.XL_CELL_NUMBER and (pattern := patterns[cell.xf_index]):
                    survey.show(sheet.name, row, column, padded(float(cell.value), pattern))
        survey.measure(sheet.name, height=height, width=width)
    return survey
