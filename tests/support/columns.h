/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support.h"

/* The cells that the CSV @text has in the columns @names, which spaces part. A row's are joined by
 * spaces and followed by a line break, and a missing one is "-". */
const char *columns (const char *text, const char *names);
