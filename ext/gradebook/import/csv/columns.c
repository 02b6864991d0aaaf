/* Each round settles some of the columns that are left, from the surest sign to the weakest:
 *
 *     the course's aliases, the export's rules, the fields' headings, the puzzles' ids,
 *     the headings of scores, and the fields' fallbacks
 */
#include "gradebook/import/csv/columns.h"

#include "gradebook/import/csv/fields.h"

static bool has_heading(Work *work, const Column *column, Span pattern) {
    return matches_pattern(work, column->heading, pattern) ||
           (column->english.size && matches_pattern(work, column->english, pattern));
}

static bool has_any_heading(Work *work, const Column *column, const char *patterns) {
    return matches_any(work, column->heading, patterns) ||
           (column->english.size && matches_any(work, column->english, patterns));
}

int columns_find(Work *work, const Columns *columns, Span pattern) {
    for (int i = 0; i < columns->count; i++)
        if (has_heading(work, &columns->each[i], pattern)) return i;
    return NO_COLUMN;
}

static const Export *recognise(Work *work, const Columns *columns) {
    for (const Export *export = exports;; export ++) {
        bool fits = export->files & columns->kind &&
                    (!export->has_row_names || (columns->count && !columns->each[0].heading.size));
        for (Span signs = span_of(export->signs ? export->signs : ""); fits && signs.size;)
            fits = columns_find(work, columns, text_take_piece(work, &signs, "|")) != NO_COLUMN;
        if (fits) return export;
    }
}

static bool is_free(const Columns *columns, Content field) {
    return fields[field].files & columns->kind && !columns_have(columns, field);
}

static void settle(Columns *columns, int column, Content content) {
    columns->each[column].content = content;
    if (content >= FIELDS) return;
    columns->of_field[content] = column;
    columns->fields_found++;
}

/* Gives a column to a field, or notes that the field has two. */
static void claim(Columns *columns, int column, Content content) {
    if (content >= FIELDS || is_free(columns, content)) {
        settle(columns, column, content);
    } else if (columns_have(columns, content) && !columns->rivals[1]) {
        columns->rivals[0] = (int)smaller(columns->of_field[content], column);
        columns->rivals[1] = (int)larger(columns->of_field[content], column);
    }
}

static bool is_open(const Columns *columns, int column) {
    return columns->each[column].content == HOLDS_UNKNOWN;
}

/* What an alias means in this kind of file. HOLDS_UNKNOWN if it is for another kind. */
static bool read_alias(Work *work, FileKind kind, const Name *alias, Content *content) {
    bool is_some_field = false;
    *content = span_is(alias->meaning, "ignore") ? HOLDS_NOTHING : HOLDS_UNKNOWN;
    for (Content field = 0; field < FIELDS; field++) {
        if (!span_is(alias->meaning, fields[field].name) &&
            !span_is(alias->meaning, field_name(field, kind)))
            continue;
        is_some_field = true;
        if (fields[field].files & kind) *content = field;
    }
    return is_some_field || *content == HOLDS_NOTHING ||
           work_fail(work,
                     "the column %s has the alias %s, which is neither a field nor 'ignore'; an "
                     "alias for a puzzle needs what = 'puzzle'",
                     text_quote(alias->name).text, text_quote(alias->meaning).text);
}

static void apply_aliases(Work *work, const CourseNames *names, Columns *columns) {
    for (int i = 0; i < columns->count; i++) {
        FOR_EACH (const Name, alias, &names->columns) {
            Content content;
            if (is_open(columns, i) &&
                same_but_for_blanks(work, columns->each[i].heading, alias->name) &&
                read_alias(work, columns->kind, alias, &content))
                claim(columns, i, content);
        }
    }
}

/* Claims each open column whose heading matches, unless an alias has given the field to another. */
static void apply_headings(Work *work, const char *headings, Content content,
                           const Columns *aliased, Columns *columns) {
    if (content < FIELDS && columns_have(aliased, content)) return;
    for (int i = 0; i < columns->count; i++)
        if (is_open(columns, i) && has_any_heading(work, &columns->each[i], headings))
            claim(columns, i, content);
}

static void find_puzzle(Work *work, const CourseNames *names, Column *column) {
    const Name *puzzles = names->puzzles.each;
    int ids = 0;
    for (int p = 0; p < names->puzzles.count && work_spend(work, 10); p++) {
        if (!same_but_for_blanks(work, column->heading, puzzles[p].name)) continue;
        column->names_a_puzzle = true;

        /* An alias may be changed later, so only an id takes the heading's place. */
        if (same_but_for_blanks(work, column->heading, puzzles[p].meaning))
            column->puzzle = ++ids == 1 ? puzzles[p].meaning : column->heading;
    }
}

static void apply_fallbacks(Work *work, Content field, Columns *columns) {
    Span patterns = span_of(fields[field].fallbacks ? fields[field].fallbacks : "");
    while (patterns.size && is_free(columns, field)) {
        const Span pattern = text_take_piece(work, &patterns, "|");
        for (int i = 0; i < columns->count && is_free(columns, field); i++) {
            const Column *column = &columns->each[i];
            if (is_open(columns, i) && !column->names_a_puzzle &&
                has_heading(work, column, pattern))
                settle(columns, i, field);
        }
    }
}

/* In many languages, the word for a name is also that for one half of it: "Nombre" beside
 * "Apellidos", or "Nom" beside "Prénom". */
static void find_other_half_of_name(Work *work, Columns *columns) {
    const int name = columns->of_field[FIELD_NAME];
    const bool has_first = columns_have(columns, FIELD_FIRST_NAME);
    if (name == NO_COLUMN || has_first == columns_have(columns, FIELD_LAST_NAME) ||
        !has_any_heading(work, &columns->each[name], "name|nombre|nom|이름"))
        return;
    columns->of_field[FIELD_NAME] = NO_COLUMN;
    settle(columns, name, has_first ? FIELD_LAST_NAME : FIELD_FIRST_NAME);
}

/* A quiz follows "Student ID" with "Student ID [Score]", which no fallback must take. */
static void drop_scores(Work *work, Columns *columns) {
    for (int i = 0; i < columns->count; i++) {
        const Column *column = &columns->each[i];
        if (is_open(columns, i) && !column->names_a_puzzle &&
            matches_any(work, column->heading, score_headings))
            settle(columns, i, HOLDS_NOTHING);
    }
}

/* In a file of submissions with no column `answer`, each column that is left holds answers. */
static void settle_the_rest(Work *work, Columns *columns) {
    const bool is_wide =
        !columns_have(columns, FIELD_ANSWER) && !columns_have(columns, FIELD_PUZZLE);
    for (int i = 0; i < columns->count; i++) {
        const Column *column = &columns->each[i];
        if (!is_open(columns, i)) continue;
        if (!column->names_a_puzzle && (columns->export->names_its_answers ||
                                        has_any_heading(work, column, repeated_headings)))
            settle(columns, i, HOLDS_NOTHING);
        else if (is_wide)
            settle(columns, i, HOLDS_ANSWERS);
    }
}

static bool take_headings(Work *work, const Csv *header, Columns *columns) {
    for (Content field = 0; field < FIELDS; field++) columns->of_field[field] = NO_COLUMN;
    columns->each = work_alloc(work, (size_t)csv_count(header) * sizeof *columns->each);
    for (int i = 0; columns->each && i < csv_count(header); i++) {
        const Span heading = text_trim(work, csv_field(header, i));
        columns->each[i] =
            (Column){heading, heading_in_english(work, heading), HOLDS_UNKNOWN, .puzzle = heading};
        if (heading.size) columns->count = i + 1;
    }
    return work_ok(work);
}

bool columns_read(Work *work, FileKind kind, const Csv *header, const CourseNames *names,
                  Columns *columns) {
    *columns = (Columns){.kind = kind};
    if (!take_headings(work, header, columns)) return false;
    columns->export = recognise(work, columns);
    if (columns->export->has_row_names) settle(columns, 0, HOLDS_NOTHING);

    apply_aliases(work, names, columns);
    const Columns aliased = *columns;
    for (const ColumnRule *rule = columns->export->rules; rule->headings; rule++)
        apply_headings(work, rule->headings, rule->content, &aliased, columns);
    for (Content field = 0; field < FIELDS; field++)
        if (fields[field].files & kind)
            apply_headings(work, fields[field].headings, field, &aliased, columns);

    if (kind == OF_SUBMISSIONS)
        for (int i = 0; i < columns->count; i++) find_puzzle(work, names, &columns->each[i]);
    drop_scores(work, columns);
    for (Content field = 0; field < FIELDS; field++) apply_fallbacks(work, field, columns);
    find_other_half_of_name(work, columns);
    if (kind == OF_SUBMISSIONS) settle_the_rest(work, columns);
    return work_ok(work);
}

bool columns_hold(const Columns *columns, Content content) {
    for (int i = 0; i < columns->count; i++)
        if (columns->each[i].content == content) return true;
    return false;
}
