/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"

/* An HTTP client that follows redirects and waits out rate limits. It belongs to one thread. */
typedef struct _FlHttp FlHttp;

typedef struct
{
  guint timeout;  /* seconds for one reply */
  guint patience; /* the longest wait, in seconds, for a rate limit to pass */
} FlHttpLimits;

FlHttp *fl_http_new (FlHttpLimits limits, const FlProgress *progress);
void fl_http_free (FlHttp *self);

typedef struct
{
  const char *url;
  const char *const *headers; /* a name, then its value; may be NULL */
  const char *token;          /* sent to the scheme, host and port of the URL only; may be NULL */
} FlHttpRequest;

/* Returns the body as text. A server that stays out of reach, or asks for too long a wait, gets no
 * later requests. A server that refuses the token is asked without it from then on. */
char *fl_http_get (FlHttp *self,
                   const FlHttpRequest *request,
                   GCancellable *cancellable,
                   GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlHttp, fl_http_free)
