#include "gradebook/import/csv/fields.h"
#include "gradebook/import/csv/records.h"

Answers answers_new(Work *work, const Header *header, const TimeSettings *time_settings) {
    return (Answers){records_new(work, header, time_settings), MAX_COLUMNS, buffer_new(work),
                     buffer_new(work)};
}

static void add_cell_text(const Records *records, Span cell, Buffer *out) {
    if (records->header->columns.export->has_html)
        html_to_text(records->work, cell, out);
    else
        buffer_add(out, cell.at, cell.size);
}

/* Questions may be shuffled, so their own text says more than "Answer 1" does, unless the course
 * has given that heading a meaning. */
Span answers_puzzle(Answers *answers, int column) {
    const Records *records = &answers->records;
    const Column *each = records->header->columns.each;
    if (each[column].names_a_puzzle) return each[column].puzzle;

    int first = column;
    while (first > 0 && each[first - 1].content != HOLDS_ANSWERS) first--;
    answers->question.size = 0;
    for (int i = first; i < column; i++) {
        if (each[i].content != HOLDS_QUESTIONS || !records_cell(records, i).size) continue;
        if (answers->question.size) buffer_add_text(&answers->question, ": ");
        add_cell_text(records, records_cell(records, i), &answers->question);
    }

    const Span question = text_trim(records->work, buffer_span(&answers->question));
    return question.size ? question : each[column].puzzle;
}

/* Brightspace puts a written response in the column Answer. For a choice, that column has each
 * option in turn. For any other type it has the key, and what the student typed is in
 * Answer Match. */
static Span students_own(const Records *records, Span answer) {
    const Span type = records->field[FIELD_QUESTION_TYPE],
               match = records->field[FIELD_ANSWER_MATCH];
    if (!type.at || !match.at || matches_any(records->work, type, "WR|LA")) return answer;
    if (matches_any(records->work, type, "MC|T/F|M-S"))
        return span_is(match, "checked") ? answer : span_of("");
    return match;
}

/* False if the cell is blank, which is no submission, or on failure. */
static bool take_cell(Answers *answers, int column) {
    Records *records = &answers->records;
    const Columns *columns = &records->header->columns;
    Span answer = students_own(records, records_cell(records, column));
    if (columns->export->has_html) {
        answers->answer.size = 0;
        html_to_text(records->work, answer, &answers->answer);
        answer = text_trim(records->work, buffer_span(&answers->answer));
    }
    if (!text_trim(records->work, answer).size) return false;

    records->field[FIELD_ANSWER] = answer;
    records->field[FIELD_PUZZLE] = answers_puzzle(answers, column);
    if (!records->field[FIELD_PUZZLE].size)
        return work_fail(records->work, "%s stands in a column that has no heading",
                         text_quote(answer).text);

    const bool has_own_time =
        column + 1 < columns->count && columns->each[column + 1].content == HOLDS_ANSWER_TIMES;
    return !has_own_time ||
           records_set_time(records, FIELD_SUBMITTED_AT,
                            text_trim(records->work, records_cell(records, column + 1)));
}

/* Beside the column `answer`, one that may hold more answers must not be left out in silence. */
static bool check_other_cells(const Records *records) {
    const Columns *columns = &records->header->columns;
    for (int i = 0; i < columns->count; i++) {
        const Column *column = &columns->each[i];
        if (column->content != HOLDS_UNKNOWN ||
            !text_trim(records->work, records_cell(records, i)).size)
            continue;
        if (column->names_a_puzzle || matches_any(records->work, column->heading, "answer*"))
            return work_fail(
                records->work,
                "the column %s may hold answers, but so does 'answer'; rename or remove it",
                text_quote(column->heading).text);
    }
    return true;
}

static bool take_next_cell(Answers *answers) {
    const Columns *columns = &answers->records.header->columns;
    while (answers->next_column < columns->count && work_ok(answers->records.work)) {
        const int column = answers->next_column++;
        if (columns->each[column].content == HOLDS_ANSWERS && take_cell(answers, column))
            return true;
    }
    return false;
}

bool answers_next(Answers *answers) {
    Records *records = &answers->records;
    const bool has_one_in_a_row = columns_have(&records->header->columns, FIELD_ANSWER);
    while (!take_next_cell(answers) && work_ok(records->work)) {
        if (!records_next(records)) return false;
        if (has_one_in_a_row) {
            check_other_cells(records);
            break;
        }
        answers->next_column = 0;
    }
    return work_ok(records->work) || work_locate(records->work, "line %d", records->row.line);
}
