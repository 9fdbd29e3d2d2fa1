#include "programs.h"

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  return g_test_run ();
}
