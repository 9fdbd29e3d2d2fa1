#pragma once

#include "fl-page.h"

G_BEGIN_DECLS

/* One version's source as a heatmap, beside its ranking and the selected line's working. */
#define FL_TYPE_SOURCE_PAGE (fl_source_page_get_type ())
G_DECLARE_FINAL_TYPE (FlSourcePage, fl_source_page, FL, SOURCE_PAGE, FlPage)

/* What it is showing. *@file belongs to the page, and is NULL if there is no spectrum. */
void fl_source_page_get_place (FlSourcePage *self,
                               FlVersion *version,
                               const char **file,
                               guint *line);

G_END_DECLS
