/* SQLite sees a table-valued function as a virtual table whose hidden columns are the arguments.
 * It turns `FROM f(1, 2)` into `WHERE arg_a = 1 AND arg_b = 2`, and asks `plan` what that would
 * cost. Then it calls `filter` with the values, and `advance` and `column` for each row. */
#include "sqlite/table.h"

#include "core/base/bits.h"
#include "core/base/random.h"
#include "sqlite/connection.h"

/* A table function as one connection has it. */
typedef struct {
    const Table *table;
    Connection *connection;
} Binding;

typedef struct {
    sqlite3_vtab base;
    Binding binding;
    int first_argument; /* the number of its column */
} Vtab;

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3_value *arguments[MOST_ARGUMENTS]; /* our own copies; NULL if left out */
    void *state;
    bool has_row;
    uint64_t row;  /* counts from 1 */
    uint64_t hash; /* of the arguments, once a rowid has needed it */
    Call call;
} Cursor;

static int count_arguments(const Table *table) {
    int count = 0;
    while (count < MOST_ARGUMENTS && table->arguments[count]) count++;
    return count;
}

/* The arguments' columns are BLOB so that they have no affinity. With none declared they would have
 * numeric affinity, and IN ('01', '+1') would become IN (1). */
static int declare(sqlite3 *db, const Table *table, int *first_argument) {
    sqlite3_str *schema = sqlite3_str_new(db);
    sqlite3_str_appendf(schema, "CREATE TABLE x(%s", table->columns);
    if (table->declare_more) table->declare_more(schema);
    *first_argument = 1;
    for (const char *c = sqlite3_str_value(schema); c && *c; c++) *first_argument += *c == ',';
    for (int i = 0; i < count_arguments(table); i++)
        sqlite3_str_appendf(schema, ", arg_%s BLOB HIDDEN", table->arguments[i]);
    if (table->hidden_column) sqlite3_str_appendf(schema, ", %s HIDDEN", table->hidden_column);
    sqlite3_str_appendall(schema, ")");

    char *sql = sqlite3_str_finish(schema);
    const int code = sql ? sqlite3_declare_vtab(db, sql) : SQLITE_NOMEM;
    sqlite3_free(sql);
    if (code != SQLITE_OK) return code;
    return sqlite3_vtab_config(db, table->is_direct_only ? SQLITE_VTAB_DIRECTONLY
                                                         : SQLITE_VTAB_INNOCUOUS);
}

static int connect_table(sqlite3 *db, void *data, int argc, const char *const *argv,
                         sqlite3_vtab **out, char **error) {
    (void)argc, (void)argv, (void)error;
    const Binding *binding = data;
    int first_argument;
    const int code = declare(db, binding->table, &first_argument);
    if (code != SQLITE_OK) return code;

    Vtab *vtab = sqlite3_malloc(sizeof *vtab);
    if (!vtab) return SQLITE_NOMEM;
    *vtab = (Vtab){.binding = *binding, .first_argument = first_argument};
    *out = &vtab->base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *vtab) {
    sqlite3_free(vtab);
    return SQLITE_OK;
}

/* The number of a plan holds two sets of arguments:
 *
 *     bit  9 8 7 6 5 | 4 3 2 1 0
 *          filtered  |   given
 *
 * An argument is filtered if the query tests it in a way that gives it no value, such as LIKE. */
static int plan_number_of(ArgumentSet filtered, ArgumentSet given) {
    return (int)(filtered << MOST_ARGUMENTS | given);
}

static bool gives_value(const struct sqlite3_index_constraint *term) {
    return term->op == SQLITE_INDEX_CONSTRAINT_EQ || term->op == SQLITE_INDEX_CONSTRAINT_IS ||
           term->op == SQLITE_INDEX_CONSTRAINT_ISNULL;
}

/* A plan that lacks an argument is only made dear: SQLite also asks about single terms of an OR,
 * and an error would fail the query. The call gives the first arguments, and WHERE the later ones.
 * So a later one weighs more than all before it, and SQLite takes the OR a term at a time if that
 * supplies it. It adds the call's own arguments when it runs each term. */
static double cost_of_lacking(ArgumentSet lacking) {
    double cost = 100;
    while (lacking--) cost *= 1000;
    return cost;
}

static int plan(sqlite3_vtab *base, sqlite3_index_info *info) {
    const Vtab *vtab = (Vtab *)base;
    const int arguments = count_arguments(vtab->binding.table);

    /* Hand over the first usable value of each argument, in the order of the arguments. */
    ArgumentSet given = 0, named = 0, filtered = 0;
    for (int argument = 0, count = 0; argument < arguments; argument++) {
        const ArgumentSet bit = 1U << argument;
        for (int i = 0; i < info->nConstraint && !(given & bit); i++) {
            const struct sqlite3_index_constraint *term = &info->aConstraint[i];
            if (term->iColumn != vtab->first_argument + argument) continue;
            *(gives_value(term) ? &named : &filtered) |= bit;
            if (!gives_value(term) || !term->usable) continue;
            info->aConstraintUsage[i] = (struct sqlite3_index_constraint_usage){++count, 1};
            given |= bit;
        }
    }
    if (named != given) return SQLITE_CONSTRAINT; /* another order of the join will supply it */

    const ArgumentSet required = (ArgumentSet)low_bits(vtab->binding.table->required);
    const ArgumentSet mentioned =
        (ArgumentSet)(info->colUsed >> vtab->first_argument & low_bits(arguments));
    filtered |= mentioned & vtab->binding.table->differs_from_null;
    info->idxNum = plan_number_of(filtered, given);
    info->estimatedCost = cost_of_lacking((required | mentioned) & ~given);
    info->estimatedRows = 10;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **out) {
    Cursor *cursor = sqlite3_malloc(sizeof *cursor);
    if (!cursor) return SQLITE_NOMEM;
    memset(cursor, 0, offsetof(Cursor, call)); /* the Call is large, and sets itself up */
    call_begin(&cursor->call, ((Vtab *)base)->binding.connection->host, 0, NULL);
    *out = &cursor->base;
    return SQLITE_OK;
}

static void clear(Cursor *cursor) {
    work_end(&cursor->call.work);
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        sqlite3_value_free(cursor->arguments[i]);
        cursor->arguments[i] = NULL;
    }
    cursor->row = cursor->hash = 0;
}

static int close_cursor(sqlite3_vtab_cursor *cursor) {
    clear((Cursor *)cursor);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

/* Finds the next row if the cursor has one now, and reports any failure. */
static int advance(sqlite3_vtab_cursor *base) {
    Cursor *cursor = (Cursor *)base;
    const Table *table = ((Vtab *)base->pVtab)->binding.table;
    cursor->has_row = cursor->has_row && table->next(&cursor->call, cursor->state);
    cursor->row++;
    call_pause(&cursor->call);

    if (work_ok(&cursor->call.work)) return SQLITE_OK;
    sqlite3_free(base->pVtab->zErrMsg);
    return call_error(&cursor->call, table->name, &base->pVtab->zErrMsg);
}

static bool take_arguments(Cursor *cursor, const Table *table, int plan_number,
                           sqlite3_value **argv) {
    Work *work = &cursor->call.work;
    const ArgumentSet given = plan_number, filtered = plan_number >> MOST_ARGUMENTS;
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        if (given >> i & 1) {
            cursor->arguments[i] = sqlite3_value_dup(*argv++);
            if (!cursor->arguments[i]) return work_stop(work, WORK_NO_MEMORY);
        } else if (filtered >> i & 1) {
            return work_fail(work, "arg_%s is an argument: give it a value with =, IS or IN",
                             table->arguments[i]);
        } else if (i < table->required) {
            return work_fail(work, "argument %d, %s, is missing", i + 1, table->arguments[i]);
        }
    }
    return true;
}

static int filter(sqlite3_vtab_cursor *base, int plan_number, const char *plan_text, int argc,
                  sqlite3_value **argv) {
    (void)plan_text;
    Cursor *cursor = (Cursor *)base;
    const Vtab *vtab = (Vtab *)base->pVtab;
    const Table *table = vtab->binding.table;

    /* In a join, one cursor serves a call for each row of the outer table. */
    clear(cursor);
    call_begin(&cursor->call, vtab->binding.connection->host, MOST_ARGUMENTS, cursor->arguments);
    cursor->call.connection = vtab->binding.connection;
    cursor->call.db = vtab->binding.connection->db;
    cursor->call.pointer =
        table->pointer_type && argc ? sqlite3_value_pointer(argv[0], table->pointer_type) : NULL;

    cursor->state = work_alloc_zeroed(&cursor->call.work, table->state_size);
    cursor->has_row = cursor->state && take_arguments(cursor, table, plan_number, argv) &&
                      table->begin(&cursor->call, cursor->state);
    return advance(base);
}

static int is_at_end(sqlite3_vtab_cursor *cursor) { return !((Cursor *)cursor)->has_row; }

static int column(sqlite3_vtab_cursor *base, sqlite3_context *context, int index) {
    const Cursor *cursor = (Cursor *)base;
    const Vtab *vtab = (Vtab *)base->pVtab;
    const Table *table = vtab->binding.table;
    if (index < vtab->first_argument)
        table->column(cursor->state, index, context);
    else if (index == vtab->first_argument + count_arguments(table))
        table->column(cursor->state, vtab->first_argument, context);
    else if (cursor->arguments[index - vtab->first_argument])
        sqlite3_result_value(context, cursor->arguments[index - vtab->first_argument]);
    return SQLITE_OK;
}

static bool hash_arguments(Cursor *cursor) {
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        sqlite3_value *copy = sqlite3_value_dup(cursor->arguments[i]); /* reading may convert it */
        if (cursor->arguments[i] && !copy) return false;
        /* 1, '1' and x'31' have the same bytes, and so have NULL, '' and an argument left out. */
        cursor->hash = hash_number(cursor->hash, copy ? sqlite3_value_type(copy) : 0);
        const char *bytes = copy ? sqlite3_value_blob(copy) : NULL;
        cursor->hash =
            hash_bytes(cursor->hash, (Span){bytes, bytes ? (size_t)sqlite3_value_bytes(copy) : 0});
        sqlite3_value_free(copy);
    }
    return true;
}

/* Under OR, SQLite drops a row whose rowid it has seen, so rows of other arguments need others. */
static int rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *out) {
    Cursor *cursor = (Cursor *)base;
    if (!cursor->hash && !hash_arguments(cursor)) return SQLITE_NOMEM;
    *out = (sqlite3_int64)((cursor->hash + cursor->row) & INT64_MAX);
    return SQLITE_OK;
}

static void free_binding(void *binding) {
    connection_release(((Binding *)binding)->connection);
    sqlite3_free(binding);
}

static int register_module(Connection *connection, const Table *table) {
    static const sqlite3_module module = {
        .xConnect = connect_table,
        .xDisconnect = disconnect_table,
        .xBestIndex = plan,
        .xOpen = open_cursor,
        .xClose = close_cursor,
        .xFilter = filter,
        .xNext = advance,
        .xEof = is_at_end,
        .xColumn = column,
        .xRowid = rowid,
    };

    Binding *binding = sqlite3_malloc(sizeof *binding);
    if (!binding) return SQLITE_NOMEM;
    *binding = (Binding){table, connection_hold(connection)};
    return sqlite3_create_module_v2(connection->db, table->name, &module, binding, free_binding);
}

void table_register(Connection *connection, const Table *table) {
    if (connection->code == SQLITE_OK) connection->code = register_module(connection, table);
}
