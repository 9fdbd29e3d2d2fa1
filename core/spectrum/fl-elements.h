#pragma once

#include "spectrum/fl-formula.h"
#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

typedef enum
{
  FL_LEVEL_LINE,
  FL_LEVEL_METHOD,
  FL_LEVEL_CLASS,
  FL_LEVEL_FILE,
} FlLevel;

extern const char *const fl_level_names[];

/* A spectrum's columns merged into the things that get ranked, with their counts, in order of file
 * and then line. An element is executed if any of its columns is. It never changes. */
typedef struct _FlElements FlElements;

typedef struct
{
  const char *file;
  guint line;  /* its first; 0 for a file, or if the coverage has no lines */
  guint scope; /* of its first column */
  FlCounts counts;
} FlElement;

#define FL_NO_ELEMENT G_MAXUINT

FlElements *fl_elements_new (FlSpectrum *spectrum, FlLevel level);
FlElements *fl_elements_ref (FlElements *self);
void fl_elements_unref (FlElements *self);

FlSpectrum *fl_elements_get_spectrum (FlElements *self);
FlLevel fl_elements_get_level (FlElements *self);
guint fl_elements_get_count (FlElements *self);
const FlElement *fl_elements_get (FlElements *self, guint index);

/* Skipped tests are in neither number. */
guint fl_elements_get_n_failing (FlElements *self);
guint fl_elements_get_n_passing (FlElements *self);

/* "package.Class#method(types)" for a line or a method, else the class's or the file's name. */
char *fl_elements_dup_name (FlElements *self, guint index);

gboolean fl_elements_is_executed (FlElements *self, guint index, guint test);
guint fl_elements_count_executed (FlElements *self, guint test);

/* The indexes of the elements that hold a line. Above line level there can be several. */
GArray *fl_elements_find_line (FlElements *self, const char *file, guint line);

/* The elements of @file are those from *@first up to, but not including, *@end. */
void fl_elements_find_file (FlElements *self, const char *file, guint *first, guint *end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlElements, fl_elements_unref)

G_END_DECLS
