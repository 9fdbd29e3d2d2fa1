#include "study/fl-staleness.h"
