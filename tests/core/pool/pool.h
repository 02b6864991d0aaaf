/* A pool of contest programs, wrong, slow and right, to measure test suites with. They share no
 * code with the product. Each reads a whole input file and prints its answers, as at a judge. */
#ifndef GRIDPUZZLE_TESTS_POOL_H
#define GRIDPUZZLE_TESTS_POOL_H

#include <stdbool.h>
#include <stddef.h>

/* A search's state. What the last three mean is up to each program. */
typedef struct {
    int cost, row, col, heading, cuts, extra;
} Node;

typedef struct {
    Node node;
    long serial; /* counts the pushes */
} Entry;

/* Which node a queue gives up next. */
typedef enum {
    FIFO, /* push_front makes it a deque */
    LIFO,
    /* The rest are heaps by cost, and differ in how they break ties. */
    HEAP_OLDEST,
    HEAP_NEWEST,
    HEAP_LOWEST_TUPLE,  /* by row, column, heading and cuts, as Python's heapq of tuples */
    HEAP_HIGHEST_TUPLE, /* as C++'s priority_queue of tuples with the cost negated */
    HEAP_COST_ONLY,     /* as the sifting leaves them, as Java's PriorityQueue */
    DISCIPLINES
} Discipline;

enum { FIRST_HEAP = HEAP_OLDEST, HEAPS = DISCIPLINES - FIRST_HEAP };

/* One run of a program on one file. */
typedef struct {
    int variant;       /* which way of writing the program, from 0 */
    const char *input; /* what is not yet read */
    char output[8192];
    long steps_left;
    bool has_crashed;

    Discipline discipline; /* of the run's one queue */
    Entry *entries;        /* a ring, or a heap */
    size_t head, size, room;
    long pushes;
} Run;

typedef enum { WRONG_ANSWER, TOO_MANY_STEPS, ACCEPTED } Fate;

typedef struct {
    const char *name;
    Fate fate;    /* that it deserves */
    int variants; /* how many ways it can be written, all with that fate */
    void (*main)(Run *);
} Program;

/* Each ends with a NULL name. */
extern const Program tree_cut_pool[], tree_cut_second_pool[], tree_cut_third_pool[];
extern const Program tree_cut_fourth_pool[];
extern const Program laser_pool[], laser_second_pool[], laser_third_pool[];

/* Runs one variant. The result has no queue left to free. */
Run run_program(const Program *program, int variant, const char *input, long steps);

/* Reading past the end of the input is a crash, and gives 0 or an empty word. */
int read_int(Run *run);
void read_word(Run *run, char *word, size_t size);
void print(Run *run, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Stands for a fault that would end a real program, such as an index out of range. */
void crash(Run *run);

/* Counts one turn of an inner loop. False once the run is out of time or has crashed. */
bool step(Run *run);

/* Takes one choice, from 0 to `count` - 1, out of the variant. */
int choose(Run *run, int count);

/* Takes one of the orders of the numbers 0 to 3 out of the variant. */
enum { ORDERS = 24 };
void choose_order(Run *run, int order[4]);

/* Empties the queue. `pop` counts a step, and fails as `step` does or if the queue is empty. */
void queue_reset(Run *run, Discipline discipline);
void push(Run *run, Node node);
void push_front(Run *run, Node node);
bool pop(Run *run, Node *node);

#endif
