#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FL_LEVEL_LINE,
  FL_LEVEL_METHOD,
  FL_LEVEL_CLASS,
  FL_LEVEL_FILE,
} FlLevel;

/* Whose numbers to give. GZoltar merges no columns, takes x/0 for 0, and has formulas of its own
 * under two names. */
typedef enum
{
  FL_CONVENTION_STANDARD,
  FL_CONVENTION_GZOLTAR,
} FlConvention;

/* What becomes of a failing test that is known to fail on the fixed source too. */
typedef enum
{
  FL_UNRELATED_KEEP,
  FL_UNRELATED_DROP,
} FlUnrelated;

/* What an element above line level is scored by. */
typedef enum
{
  FL_AGGREGATE_COVERAGE,  /* the tests that executed any of it */
  FL_AGGREGATE_BEST_LINE, /* the highest score of its lines */
} FlAggregate;

extern const char *const fl_level_names[];
extern const char *const fl_convention_names[];
extern const char *const fl_unrelated_names[];
extern const char *const fl_aggregate_names[];

/* How a spectrum is turned into things to rank. All zeros is the default. */
typedef struct
{
  FlLevel level;
  FlConvention convention;
  FlUnrelated unrelated;
  FlAggregate aggregate;
} FlCounting;

/* Sentences on what is not as by default, each after a space; "" if all is. */
char *fl_counting_describe (const FlCounting *self);

G_END_DECLS
