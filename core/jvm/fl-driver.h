/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-harness.h"
#include "jvm/fl-message.h"
#include "jvm/fl-toolchain.h"

/* A driver is the JVM that compiles, instruments and starts test JVMs for one thread. It leads a
 * process group, which is killed when a request is cancelled, when the driver is freed, and when
 * Faultline is killed. The JVM starts with the first request. */
FlDriver *fl_driver_new (void);
void fl_driver_free (FlDriver *self);

/* Finds the toolchain that @harness's settings name. A JVM that runs is kept if the toolchain is
 * the same as before. */
gboolean fl_driver_prepare (FlHarness *harness, GError **error);
const FlToolchain *fl_driver_get_toolchain (FlDriver *self);

/* Returns a request to do @action in @folder, with any output going to @harness's log. */
FlMessage *fl_driver_new_request (FlHarness *harness, const char *action, const char *folder);

/* Sends @request to @harness's driver, and returns the reply. A failure of the project is told in
 * the reply, and is no error. */
FlMessage *fl_driver_ask (FlHarness *harness, FlMessage *request, GError **error);

/* The same for a request whose reply says nothing. */
gboolean fl_driver_do (FlHarness *harness, FlMessage *request, GError **error);

/* Calls @func for each item, on @jobs threads with a driver each. Once @cancellable is cancelled,
 * it starts no further item. */
typedef void (*FlDriverFunc) (guint item, FlDriver *driver, gpointer data);
void fl_drivers_for_each (guint n_items,
                          guint jobs,
                          FlDriverFunc func,
                          gpointer data,
                          GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDriver, fl_driver_free)
