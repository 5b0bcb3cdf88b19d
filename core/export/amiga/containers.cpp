#include "export/amiga/containers.hpp"

#include "base/assets.hpp"
#include "base/error.hpp"
#include "formats/raw/numbers.hpp"

namespace plonk {
namespace {

constexpr std::uint32_t hunk_header = 0x3F3;
constexpr std::uint32_t hunk_code = 0x3E9;
constexpr std::uint32_t hunk_data = 0x3EA;
constexpr std::uint32_t hunk_end = 0x3F2;
constexpr std::uint32_t hunk_in_chip = 0x40000000;

std::uint32_t longs_in(ByteView bytes) {
    return static_cast<std::uint32_t>((bytes.size() + 3) / 4);
}

void put_hunk(Bytes& out, std::uint32_t type, ByteView contents) {
    put_u32(out, type);
    put_u32(out, longs_in(contents));
    put_bytes(out, contents);
    out.resize(longs_in(out) * std::size_t{4});
    put_u32(out, hunk_end);
}

} // namespace

ByteView amiga_program(std::string_view name) {
    const Asset* asset = find_asset(core_assets(), text("amiga/{}.bin", name));
    if (!asset) {
        fail("this Plonk was built without a 68000 assembler, so it has no Amiga viewer; install "
             "binutils-m68k-linux-gnu and build it again");
    }
    return asset->bytes;
}

Bytes amiga_executable(ByteView code, ByteView chip_data) {
    Bytes out;
    // No libraries; two hunks, numbered 0 to 1; their sizes.
    for (const std::uint32_t value :
         {hunk_header, 0U, 2U, 0U, 1U, longs_in(code), longs_in(chip_data) | hunk_in_chip}) {
        put_u32(out, value);
    }
    put_hunk(out, hunk_code, code);
    put_hunk(out, hunk_data, chip_data);
    return out;
}

Bytes boot_block() {
    Bytes block;
    put_bytes(block, amiga_program("bootblock"));
    block.resize(boot_block_bytes);
    // The ROM adds up the longs, with each carry added back in, and wants all ones.
    std::uint64_t sum = 0;
    for (ByteReader reader(block); !reader.at_end();) {
        sum += reader.u32();
        sum = (sum & 0xFFFFFFFF) + (sum >> 32);
    }
    store_number(&block[4], ~static_cast<std::uint32_t>(sum), Width::longword, Endian::big);
    return block;
}

Bytes boot_disk(ByteView executable) {
    if (const std::size_t room = disk_bytes - boot_block_bytes; executable.size() > room) {
        fail("the level takes {} bytes, but a disk has room for {}; for an executable, use a name that does not end "
             "in .adf",
             executable.size(), room);
    }
    Bytes disk = boot_block();
    put_bytes(disk, executable);
    disk.resize(disk_bytes);
    return disk;
}

} // namespace plonk
