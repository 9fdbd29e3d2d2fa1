#pragma once

#include "collect/fl-message.h"
#include "collect/fl-toolchain.h"

G_BEGIN_DECLS

/* The JVM that compiles, instruments and starts everything else for one thread. It leads a process
 * group, all of which ends when a request is cancelled, when the driver is freed, and when
 * Faultline itself is killed. */
typedef struct _FlDriver FlDriver;

FlDriver *fl_driver_new (void);
void fl_driver_free (FlDriver *self);

/* Makes ready for a project's settings. The JVM is kept if they name the same tools. */
gboolean fl_driver_prepare (FlDriver *self,
                            FlSettings *settings,
                            GCancellable *cancellable,
                            GError **error);
const FlToolchain *fl_driver_get_toolchain (FlDriver *self);

/* Returns the reply. What a project does wrong is told there, and is no error. */
FlMessage *fl_driver_ask (FlDriver *self,
                          FlMessage *request,
                          GCancellable *cancellable,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDriver, fl_driver_free)

G_END_DECLS
