/* Comes before every C and C++ program: what the tracer needs, and what students' compilers allow. */

#include <stdarg.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ../clang.js supplies these. */
void __probe(int row, int value);
void __allocated(void *block, size_t size);
void __freed(void *block);

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

/* A pointer is shown as an array when the size of its block is known. */
void *__wrap_malloc(size_t size) {
  void *block = __real_malloc(size);
  __allocated(block, size);
  return block;
}

void *__wrap_calloc(size_t count, size_t size) {
  void *block = __real_calloc(count, size);
  __allocated(block, count * size);
  return block;
}

void *__wrap_realloc(void *old, size_t size) {
  void *block = __real_realloc(old, size);
  __freed(old);
  __allocated(block, size);
  return block;
}

void __wrap_free(void *block) {
  __freed(block);
  __real_free(block);
}

/* Output is recorded at the line that prints it. The call of __probe only keeps it imported. */
__attribute__((constructor(101))) static void __begin(void) {
  setvbuf(stdout, 0, _IONBF, 0);
  __probe(0, 0);
}

static inline char *__gets(char *line) {
  int length = 0, letter;
  while ((letter = getchar()) != EOF && letter != '\n') line[length++] = (char)letter;
  line[length] = 0;
  return letter == EOF && length == 0 ? 0 : line;
}

/* Microsoft's scanf_s takes a size after the pointer of each %s, %c and %[. */
static inline int scanf_s(const char *format, ...) {
  void *to[12] = {0};
  int count = 0;
  va_list given;
  va_start(given, format);
  for (const char *at = format; *at && count < 12; at++) {
    if (*at != '%' || !at[1] || *++at == '%' || *at == '*') continue;
    while (*at >= '0' && *at <= '9') at++;
    to[count++] = va_arg(given, void *);
    if (*at == 's' || *at == 'c' || *at == '[') va_arg(given, unsigned);
  }
  va_end(given);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
               to[10], to[11]);
}

#define gets(line) __gets(line)
#define printf_s printf
#define gets_s(line, ...) gets(line)

#ifdef __cplusplus
}
#endif
