/* For C and C++: gives the numbers of each line of cases.txt to a function, and writes its answers to answers.txt. */

#include <stdio.h>
#include <stdlib.h>

static int answerEachCase(double (*solve)(const int* numbers))
{
    FILE* cases = fopen("cases.txt", "r");
    FILE* answers = fopen("answers.txt", "a");
    /* What is printed just before a crash must not be lost with it. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    fputs("ready\n", answers);
    fflush(answers);
    for (char line[100]; fgets(line, sizeof line, cases);) {
        int numbers[8];
        char* rest = line;
        for (int place = 0; place < 8; ++place)
            numbers[place] = (int)strtol(rest, &rest, 10);
        puts("\x1e");
        const double answer = solve(numbers);
        fflush(stdout);
        fprintf(answers, "%.17g\n", answer);
        fflush(answers);
    }
    return 0;
}
