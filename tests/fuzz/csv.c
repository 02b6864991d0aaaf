/* Any file gives records or an error, and any text that is written as a field reads back. */
#include "csv/encoding.h"
#include "csv/records.h"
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
    static const char *const whats[] = {"student", "assignment", "puzzle", "submission"};
    Records records;
    check_round_trip(work, text);
    if (!encoding_decode(work, span_of(choice & 4 ? "CP949" : ""), false, &text) ||
        !records_begin(work, form_named(work, span_of(whats[choice % 4])), text,
                       (DateOrder)(choice / 8 % 3), &records))
        return;
    Buffer copy = buffer_new(work); /* reading each field lets the sanitizer check it */
    while (records_next(&records))
        for (int field = 0; field < FIELDS; field++)
            if (records.field[field].at)
                buffer_add(&copy, records.field[field].at, records.field[field].size);
}
