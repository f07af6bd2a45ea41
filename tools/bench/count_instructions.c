/* A QEMU plugin that counts the instructions of a program of one thread, between each two calls of
 * its function `frame_mark`. It prints each count, and at the end their sum for each function.
 * Debian ships no header for the plugin interface, so what is used of it is declared here. */
#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t PluginId;
typedef struct Block Block;
typedef struct Instruction Instruction;

size_t qemu_plugin_tb_n_insns(const Block *block);
Instruction *qemu_plugin_tb_get_insn(const Block *block, size_t index);
const char *qemu_plugin_insn_symbol(const Instruction *instruction);
void qemu_plugin_register_vcpu_tb_trans_cb(PluginId id, void (*translated)(PluginId, Block *));
void qemu_plugin_register_vcpu_tb_exec_cb(Block *block, void (*run)(unsigned, void *), int flags,
                                          void *data);
void qemu_plugin_register_atexit_cb(PluginId id, void (*ended)(PluginId, void *), void *data);
int qemu_plugin_install(PluginId id, const void *info, int count, char **arguments);

/* QEMU 9 refuses version 1, and earlier ones know no other. These calls are the same in both. */
const int qemu_plugin_version = QEMU_MAJOR < 9 ? 1 : 2;

typedef struct BlockCount {
    uint64_t length, total;
    const char *function;
    struct BlockCount *next;
} BlockCount;

static BlockCount *blocks;
static uint64_t instructions;
static bool is_counting;

static void count_block(unsigned processor, void *data)
{
    (void)processor;
    BlockCount *block = data;
    if (is_counting) {
        block->total += block->length;
        instructions += block->length;
    }
}

static void pass_mark(unsigned processor, void *data)
{
    (void)processor, (void)data;
    if (is_counting)
        (void)fprintf(stderr, "frame=%" PRIu64 "\n", instructions);
    instructions = 0;
    is_counting = !is_counting;
}

static void watch_block(PluginId id, Block *block)
{
    (void)id;
    const char *function = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(block, 0));
    if (function && strcmp(function, "frame_mark") == 0) {
        qemu_plugin_register_vcpu_tb_exec_cb(block, pass_mark, 0, NULL);
        return;
    }
    BlockCount *count = malloc(sizeof *count);
    if (!count)
        abort();
    *count =
        (BlockCount){qemu_plugin_tb_n_insns(block), 0, function ? function : "libraries", blocks};
    blocks = count;
    qemu_plugin_register_vcpu_tb_exec_cb(block, count_block, 0, count);
}

/* A function has a line for each of its blocks. */
static void report(PluginId id, void *data)
{
    (void)id, (void)data;
    for (const BlockCount *block = blocks; block; block = block->next)
        if (block->total > 0)
            (void)fprintf(stderr, "in %s=%" PRIu64 "\n", block->function, block->total);
}

int qemu_plugin_install(PluginId id, const void *info, int count, char **arguments)
{
    (void)info, (void)count, (void)arguments;
    qemu_plugin_register_vcpu_tb_trans_cb(id, watch_block);
    qemu_plugin_register_atexit_cb(id, report, NULL);
    return 0;
}
