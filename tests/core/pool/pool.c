#include "pool.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Run run_program(const Program *program, int variant, const char *input, long steps) {
    Run run = {.variant = variant, .input = input, .steps_left = steps};
    program->main(&run);
    free(run.entries);
    run.entries = NULL;
    return run;
}

void read_word(Run *run, char *word, size_t size) {
    run->input += strspn(run->input, " \n");
    const size_t length = strcspn(run->input, " \n");
    if (length == 0) crash(run);
    snprintf(word, size, "%.*s", (int)length, run->input);
    run->input += length;
}

int read_int(Run *run) {
    char word[16];
    read_word(run, word, sizeof word);
    return (int)strtol(word, NULL, 10);
}

void print(Run *run, const char *format, ...) {
    const size_t used = strlen(run->output);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->output + used, sizeof run->output - used, format, arguments);
    va_end(arguments);
}

void crash(Run *run) { run->has_crashed = true; }

bool step(Run *run) { return !run->has_crashed && --run->steps_left >= 0; }

int choose(Run *run, int count) {
    const int choice = run->variant % count;
    run->variant /= count;
    return choice;
}

void choose_order(Run *run, int order[4]) {
    for (int i = 0; i < 4; i++) order[i] = i;
    for (int i = 0; i < 3; i++) {
        const int other = i + choose(run, 4 - i), was = order[i];
        order[i] = order[other];
        order[other] = was;
    }
}

void queue_reset(Run *run, Discipline discipline) {
    run->discipline = discipline;
    run->head = run->size = 0;
}

static Entry *entry_at(const Run *run, size_t place) {
    return &run->entries[(run->head + place) & (run->room - 1)];
}

static void make_room(Run *run) {
    if (run->size < run->room) return;
    const size_t room = run->room ? 2 * run->room : 256;
    Entry *entries = malloc(room * sizeof *entries);
    if (!entries) abort();

    for (size_t i = 0; i < run->size; i++) entries[i] = *entry_at(run, i);
    free(run->entries);
    run->entries = entries;
    run->room = room;
    run->head = 0;
}

static int compare_tuples(const Node *a, const Node *b) {
    if (a->row != b->row) return a->row - b->row;
    if (a->col != b->col) return a->col - b->col;
    return a->heading != b->heading ? a->heading - b->heading : a->cuts - b->cuts;
}

static bool goes_before(const Run *run, const Entry *a, const Entry *b) {
    if (a->node.cost != b->node.cost) return a->node.cost < b->node.cost;
    switch (run->discipline) {
    case HEAP_OLDEST: return a->serial < b->serial;
    case HEAP_NEWEST: return a->serial > b->serial;
    case HEAP_LOWEST_TUPLE: return compare_tuples(&a->node, &b->node) < 0;
    case HEAP_HIGHEST_TUPLE: return compare_tuples(&a->node, &b->node) > 0;
    default: return false;
    }
}

static bool is_heap(const Run *run) { return run->discipline >= HEAP_OLDEST; }

void push(Run *run, Node node) {
    make_room(run);
    const Entry entry = {node, run->pushes++};
    size_t place = run->size++;
    while (is_heap(run) && place && goes_before(run, &entry, entry_at(run, (place - 1) / 2))) {
        *entry_at(run, place) = *entry_at(run, (place - 1) / 2);
        place = (place - 1) / 2;
    }
    *entry_at(run, place) = entry;
}

void push_front(Run *run, Node node) {
    make_room(run);
    run->head--;
    run->size++;
    *entry_at(run, 0) = (Entry){node, run->pushes++};
}

/* Fills the top of the heap, from which a node has gone. */
static void sift_down(Run *run, Entry last) {
    size_t place = 0;
    for (size_t child = 1; child < run->size; child = 2 * place + 1) {
        child += child + 1 < run->size &&
                 goes_before(run, entry_at(run, child + 1), entry_at(run, child));
        if (!goes_before(run, entry_at(run, child), &last)) break;
        *entry_at(run, place) = *entry_at(run, child);
        place = child;
    }
    *entry_at(run, place) = last;
}

bool pop(Run *run, Node *node) {
    if (run->size == 0 || !step(run)) return false;
    run->size--;
    *node = entry_at(run, run->discipline == LIFO ? run->size : 0)->node;
    if (run->discipline == FIFO) run->head++;
    if (is_heap(run)) sift_down(run, *entry_at(run, run->size));
    return true;
}
