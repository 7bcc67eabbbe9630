#include "timing/cycles.h"

const char *const phase_names[PHASE_COUNT] = {"input", "motion", "collision", "pilot"};

#define ROUTINE_LABEL(id, label, estimate) label,
const char *const routine_names[ROUTINE_COUNT] = {ROUTINES(ROUTINE_LABEL)};
