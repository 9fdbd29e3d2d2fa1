/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Typesets @body in @folder as "paper.pdf" under a class, such as "[sigconf]{acmart}". It checks
 * that there is no error, no overfull box and no float too large, and returns the paper's text. */
const char *typeset (const char *folder, const char *document_class, const char *body);

/* The same for a file that is a document already. */
const char *typeset_file (const char *folder, const char *stem);
