#pragma once

#include <adwaita.h>

#include "model/fl-case.h"

G_BEGIN_DECLS

/* A view of one bug. It shows its property "case", which may be NULL. */
#define FL_TYPE_PAGE (fl_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FlPage, fl_page, FL, PAGE, AdwBin)

struct _FlPageClass
{
  AdwBinClass parent_class;

  /* @same_bug says that only the ranking has changed, so the user's place should be kept. */
  void (*show_case) (FlPage *self, FlCase *shown, gboolean same_bug);
};

FlCase *fl_page_get_case (FlPage *self);

G_END_DECLS
