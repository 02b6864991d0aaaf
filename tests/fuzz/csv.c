/* Any file gives records or an error, and any text that is written as a field reads back. */
#include "csv/answers.h"
#include "csv/encoding.h"
#include "fuzz/fuzz.h"

static void check_round_trip(Work *work, Span text) {
    Buffer out = buffer_new(work);
    csv_write_text(work, &out, text);
    buffer_add_text(&out, ",end");
    Csv csv = csv_new(work, buffer_span(&out), ',', 1);
    const bool is_read = csv_next(&csv);
    assert(is_read && csv_count(&csv) == 2 && !csv.rest.size);
    const Span field = csv_field(&csv, 0);
    assert(!field.size || !*field.at || !strchr("=+-@\t\r", *field.at));
    assert(same_bytes(field, text) || *field.at == '\'' || memchr(text.at, '\r', text.size));
}

static void fuzz(Work *work, unsigned choice, Span text) {
    const FileKind kind = (FileKind)(1 << choice % 5);
    const TimeSettings settings = {(DateOrder)(choice / 8 % 3)};
    CourseNames names = {buffer_new(work), buffer_new(work)};
    buffer_add(&names.columns, &(Name){span_of("when"), span_of("submitted_at")}, sizeof(Name));
    buffer_add(&names.puzzles, &(Name){span_of("p1"), span_of("p1")}, sizeof(Name));
    Header header;
    check_round_trip(work, text);
    if (!encoding_decode(work, span_of(choice & 32 ? "CP949" : ""), false, &text) ||
        !header_find(work, kind, text, &names, &header))
        return;

    Buffer copy = buffer_new(work); /* reading each field lets the sanitizer check it */
    Answers answers = answers_new(work, &header, &settings);
    const Span *field = answers.records.field;
    while (kind == OF_SUBMISSIONS ? answers_next(&answers) : records_next(&answers.records)) {
        assert(field[kind & OF_PEOPLE ? FIELD_STUDENT : FIELD_ID].at);
        for (int i = 0; i < FIELDS; i++)
            if (field[i].at) buffer_add(&copy, field[i].at, field[i].size);
    }
}
