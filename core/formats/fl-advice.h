#pragma once

#include "formats/fl-sniff.h"

G_BEGIN_DECLS

/* Sentences on how to get what a spectrum needs from the tool that wrote @content. Each ends with
 * commands on lines of their own. */

/* Coverage for each test apart, in a format that can be read. */
const char *fl_advise_on_coverage (FlContent content);

/* The tests' outcomes. */
const char *fl_advise_on_outcomes (FlContent content);

G_END_DECLS
