#include <inttypes.h>

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/puzzle/puzzle.h"
#include "exchange.h"

Span take_text(Exchange *exchange) {
    uint32_t size;
    if (exchange->request.size < sizeof size) return span_of("");
    memcpy(&size, exchange->request.at, sizeof size);
    const Span text = {exchange->request.at + sizeof size, size};
    span_skip(&exchange->request, sizeof size + size);
    return text;
}

const char *take_string(Exchange *exchange) {
    return text_copy(&exchange->work, take_text(exchange)).at;
}

int64_t take_number(Exchange *exchange) {
    const Number number = number_as_typed(&exchange->work, take_text(exchange));
    if (number.kind == NUMBER_ABSENT || (number.kind == NUMBER_WHOLE && number.value >= 0))
        return number.value;
    return work_fail(&exchange->work, "%s is not a whole number, 0 or more",
                     number_quote(number).text);
}

const Puzzle *take_puzzle(Exchange *exchange) {
    return puzzle_named(&exchange->work, take_text(exchange));
}

static void add_piece(Buffer *reply, Span piece) {
    const uint32_t size = (uint32_t)piece.size;
    buffer_add(reply, &size, sizeof size);
    if (size) buffer_add(reply, piece.at, size);
}

void reply_text(Exchange *exchange, const char *key, Span text) {
    add_piece(&exchange->reply, span_of(key));
    add_piece(&exchange->reply, text);
}

void reply_number(Exchange *exchange, const char *key, int64_t number) {
    reply_string(exchange, key, message_format("%" PRId64, number).text);
}

static void run_named(Exchange *exchange, Span name) {
    const Function *const lists[] = {exploring_functions, judging_functions, querying_functions,
                                     NULL};
    for (int i = 0; lists[i]; i++) {
        for (const Function *function = lists[i]; function->name; function++) {
            if (!span_is(name, function->name)) continue;
            function->run(exchange);
            return;
        }
    }
    abort();
}

static void begin(Exchange *exchange, Span request) {
    if (exchange->work.host) work_end(&exchange->work);
    work_begin(&exchange->work, malloc_host(cpu_detect()));
    exchange->request = request;
    exchange->reply = buffer_new(&exchange->work);
}

const Span *exchange_run(const char *request, size_t size) {
    static Exchange exchange;
    static Span reply;
    begin(&exchange, (Span){request, size});
    exchange.work.catalog = span_is(take_text(&exchange), "ko") ? korean : NULL;
    run_named(&exchange, take_text(&exchange));

    if (!work_ok(&exchange.work)) {
        const Message error = exchange.work.status == WORK_BAD_INPUT
                                  ? exchange.work.error
                                  : say(&exchange.work, "there is not enough memory");
        begin(&exchange, span_of(""));
        reply_string(&exchange, "error", error.text);
    }
    reply = buffer_span(&exchange.reply);
    return &reply;
}
