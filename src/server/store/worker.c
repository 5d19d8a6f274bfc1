#include "worker.h"

#include <stdlib.h>

struct Worker {
    Database *database;
    uv_thread_t thread;
    uv_sem_t started, finished; // they hand the batch to the thread, and back
    uv_async_t wake_up;
    STAILQ_HEAD(, Job) queue, batch;
    int jobs_a_batch;
    bool busy;
};

// An empty batch ends it.
static void run_batches(void *context) {
    Worker *worker = context;
    for (uv_sem_wait(&worker->started); !STAILQ_EMPTY(&worker->batch); uv_sem_wait(&worker->started)) {
        db_reset(worker->database);
        for (Job *job = STAILQ_FIRST(&worker->batch); job; job = STAILQ_NEXT(job, in_queue))
            job->run(job, worker->database);
        db_wait(worker->database);
        uv_sem_post(&worker->finished);
        uv_async_send(&worker->wake_up);
    }
}

static void start_batch(Worker *worker) {
    if (worker->busy || STAILQ_EMPTY(&worker->queue))
        return;
    Job *job;
    for (int count = 0; count < worker->jobs_a_batch && (job = STAILQ_FIRST(&worker->queue)); count++) {
        STAILQ_REMOVE_HEAD(&worker->queue, in_queue);
        STAILQ_INSERT_TAIL(&worker->batch, job, in_queue);
    }
    worker->busy = true;
    uv_sem_post(&worker->started);
}

static void finish_batch(uv_async_t *wake_up) {
    Worker *worker = wake_up->data;
    if (uv_sem_trywait(&worker->finished) != 0)
        return;
    for (Job *job; (job = STAILQ_FIRST(&worker->batch));) {
        STAILQ_REMOVE_HEAD(&worker->batch, in_queue);
        job->done(job->context, worker->database->failed ? worker->database->cause : NULL);
    }
    worker->busy = false;
    start_batch(worker);
}

Worker *worker_start(uv_loop_t *loop, Database *database, int jobs_a_batch) {
    Worker *worker = database ? calloc(1, sizeof *worker) : NULL;
    if (worker) {
        worker->database = database;
        worker->jobs_a_batch = jobs_a_batch;
        worker->wake_up.data = worker;
        STAILQ_INIT(&worker->queue);
        STAILQ_INIT(&worker->batch);
    }
    if (!worker || uv_sem_init(&worker->started, 0) != 0 || uv_sem_init(&worker->finished, 0) != 0 ||
        uv_thread_create(&worker->thread, run_batches, worker) != 0) {
        db_close(database);
        free(worker);
        return NULL;
    }
    uv_async_init(loop, &worker->wake_up, finish_batch);
    return worker;
}

void worker_submit(Worker *worker, Job *job) {
    STAILQ_INSERT_TAIL(&worker->queue, job, in_queue);
    start_batch(worker);
}

void worker_submit_first(Worker *worker, Job *job) {
    STAILQ_INSERT_HEAD(&worker->queue, job, in_queue);
    start_batch(worker);
}

static void free_worker(uv_handle_t *wake_up) {
    free(wake_up->data);
}

void worker_stop(Worker *worker) {
    if (!worker)
        return;
    if (worker->busy)
        uv_sem_wait(&worker->finished);
    STAILQ_INIT(&worker->batch);
    uv_sem_post(&worker->started);
    uv_thread_join(&worker->thread);
    uv_sem_destroy(&worker->started);
    uv_sem_destroy(&worker->finished);
    db_close(worker->database);
    uv_close((uv_handle_t *)&worker->wake_up, free_worker);
}
