/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-workspace.h"
#include "harness/fl-host.h"

/* The sandbox in which a project's tests run; see docs/sandbox.md. Bubblewrap makes it. Where
 * bubblewrap cannot be used, the tests are only kept from inheriting the user's variables. */
typedef struct _FlConfinement FlConfinement;

/* The key under which a spectrum's provenance has fl_confinement_get_kind(). */
#define FL_CONFINEMENT_KEY "sandbox"

/* It is no error if bubblewrap does not work. Tests can write to @workspace, which must outlive the
 * result. */
FlConfinement *fl_confinement_new (FlWorkspace *workspace,
                                   gboolean has_network,
                                   GCancellable *cancellable,
                                   GError **error);
void fl_confinement_free (FlConfinement *self);

/* Returns "closed", "network" or "none". */
const char *fl_confinement_get_kind (const FlConfinement *self);

/* Returns why the tests cannot be shut in, or NULL if they can. */
const char *fl_confinement_get_obstacle (const FlConfinement *self);

/* Returns the command that runs @process in the sandbox, with only PATH and the process's own
 * variables. More arguments can be appended. The sandbox hides the host's temporary folders, except
 * for the paths that @process or the text @needs mentions. */
GStrv fl_confinement_wrap (FlConfinement *self, const FlProcess *process, const char *needs);

/* Whether the command that was last wrapped started its process. If not, the exit status is
 * bubblewrap's, and says nothing about the tests. */
gboolean fl_confinement_has_started (FlConfinement *self);

/* Removes what tests have left in their /tmp. */
void fl_confinement_empty_tmp (FlConfinement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlConfinement, fl_confinement_free)
