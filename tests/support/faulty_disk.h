/* A copy of the program whose disk fails on request. */
#ifndef TESTS_FAULTY_DISK_H
#define TESTS_FAULTY_DISK_H

#define FAULTY_OVERSCAN BUILD_FOLDER "/tests/faulty_overscan"

enum fault { FAULT_FOR_A_WHILE, FAULT_FOR_GOOD, FAULT_KILL, FAULT_KILL_MIDWAY, FAULT_KINDS };

#endif
