/* Any file gives records or an error, and any text that is written as a field reads back. */
#include "core/base/text.h"
#include "fuzz/fuzz.h"
#include "gradebook/import/csv/encoding.h"
#include "gradebook/import/csv/records.h"
#include "gradebook/import/csv/upload.h"

static void check_round_trip(Work *work, Span text) {
    Buffer out = buffer_new(work);
    csv_write_text(work, &out, text);
    buffer_add_text(&out, ",end");
    Csv csv = csv_new(work, buffer_span(&out), ',', 1);
    const bool is_read = csv_next(&csv);
    assert(is_read && csv_count(&csv) == 2 && !csv.rest.size);
    const Span field = csv_field(&csv, 0);
    assert(!field.size || !*field.at || !strchr("=+-@\t\r", *field.at) ||
           (*field.at == '-' &&
            strspn(text_copy(work, field).at + 1, "0123456789.") == field.size - 1));
    assert(span_equals(field, text) || *field.at == '\'' || memchr(text.at, '\r', text.size));
}

/* Every row of an upload has as many cells as its header. */
static void check_upload(Work *work, const Header *sheet, const CourseNames *names,
                         const TimeSettings *settings) {
    Assignments assignments = {.work = work};
    ARRAY_ADD(&assignments, {span_of("week1"), span_of("5")});
    if (!sheet->columns.export->is_worksheet) ARRAY_ADD(&assignments, {span_of("="), span_of("1")});
    Upload upload;
    if (!grade_columns_find(work, sheet, &names->columns, &assignments) ||
        !upload_begin(work, sheet, &assignments, &upload))
        return;
    for (Records records = records_new(work, sheet, settings); records_next(&records);)
        upload_add_row(&upload, &records, (Span[]){span_of("1"), records_cell(&records, 0)});
    if (!work_ok(work)) return;

    Span text = upload_text(&upload);
    span_take(&text, UTF8_MARK);
    Csv csv = csv_new(work, text, ',', 1);
    const int width = csv_next(&csv) ? csv_count(&csv) : 0;
    while (csv_next(&csv)) assert(csv_count(&csv) == width);
    assert(work_ok(work));
}

static void fuzz(Work *work, unsigned choice, Span text) {
    const FileKind kind =
        choice & 128 ? (FileKind)(OF_EXERCISES << choice % 6) : (FileKind)(1 << choice % 5);
    const TimeSettings settings = {(DateOrder)(choice / 8 % 3)};
    CourseNames names = {{.work = work}, {.work = work}};
    ARRAY_ADD(&names.columns, (Name){span_of("when"), span_of("submitted_at")});
    ARRAY_ADD(&names.puzzles, (Name){span_of("p1"), span_of("p1")});
    Header header;
    check_round_trip(work, text);
    if (!encoding_decode(work, span_of(choice & 32 ? "CP949" : ""), false, &text) ||
        !header_find(work, kind, text, &names, &header))
        return;

    Buffer copy = buffer_new(work); /* reading each field lets the sanitizer check it */
    Answers answers = answers_new(work, &header, &settings);
    const Span *field = answers.records.field;
    while (kind == OF_SUBMISSIONS ? answers_next(&answers) : records_next(&answers.records)) {
        assert(kind == OF_SETTINGS ||
               field[kind & (OF_PEOPLE | OF_PATHS) ? FIELD_STUDENT : FIELD_ID].at);
        for (int i = 0; i < FIELDS; i++)
            if (field[i].at) buffer_add(&copy, field[i].at, field[i].size);
    }
    if (kind == OF_STUDENTS && work_ok(work)) check_upload(work, &header, &names, &settings);
}
