// A thread with a connection of its own, which runs jobs in turn so that the loop never waits for them.
#ifndef ORRERY_SERVER_STORE_WORKER_H
#define ORRERY_SERVER_STORE_WORKER_H

#include "database.h"

#include <sys/queue.h>
#include <uv.h>

// It belongs to the worker from its submission until `done`.
typedef struct Job {
    void (*done)(void *context, const char *failure); // on the loop; `failure` is NULL or the cause
    void *context;

    // On the thread. What it sends need not be awaited: the jobs of a batch share one round trip, and
    // fail together.
    void (*run)(struct Job *job, Database *database);
    STAILQ_ENTRY(Job) in_queue;
} Job;

typedef struct Worker Worker;

// Takes over the connection. NULL if that is NULL, or memory or threads have run out.
Worker *worker_start(uv_loop_t *loop, Database *database, int jobs_a_batch);

void worker_submit(Worker *worker, Job *job);

// Ahead of those that wait.
void worker_submit_first(Worker *worker, Job *job);

// Waits for the thread. Jobs that are not done are dropped. Not from a job's `done`. `worker` may be NULL.
void worker_stop(Worker *worker);

#endif
