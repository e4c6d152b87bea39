#include "formats/outputs/png.hpp"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#include "formats/outputs/png_chunks.hpp"

namespace juliascope {
namespace {

constexpr std::string_view sceneKeyword = "juliascope";
constexpr std::string_view formulaKeyword = "juliascope formula";

/// Large enough that a new dictionary for each costs nothing.
constexpr std::size_t bandBytes = std::size_t{512} << 10;
constexpr char upFilter = 2;

std::string bigEndian(std::uint64_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
            static_cast<char>(number >> 8), static_cast<char>(number)};
}

const Bytef* zlibBytes(std::string_view text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

/// The first of `rows` is only the one above the rest.
std::string filtered(const std::string& rows, std::size_t rowBytes, bool isWide) {
    const std::size_t swap = isWide && std::endian::native == std::endian::little ? 1 : 0;
    const std::size_t count = rows.size() / rowBytes - 1;
    std::string bytes(count * (rowBytes + 1), upFilter);
    for (std::size_t row = 0; row < count; ++row) {
        const char* above = &rows[row * rowBytes];
        char* out = &bytes[row * (rowBytes + 1) + 1];
        for (std::size_t at = 0; at < rowBytes; ++at) {
            out[at ^ swap] = static_cast<char>(above[rowBytes + at] - above[at]);
        }
    }
    return bytes;
}

/// It ends on a whole byte, so that the next can follow it.
PngWriter::Band compressed(std::string bytes, bool isLast) {
    // More effort gains little on these pictures.
    std::vector<std::uint8_t> room(ISAL_DEF_LVL2_DEFAULT);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_init(stream.get());
    stream->level = 2;
    stream->level_buf = room.data();
    stream->level_buf_size = static_cast<std::uint32_t>(room.size());
    stream->flush = isLast ? NO_FLUSH : SYNC_FLUSH;
    stream->end_of_stream = static_cast<std::uint16_t>(isLast);
    PngWriter::Band band{std::string(bytes.size() + bytes.size() / 8 + ISAL_DEF_MAX_HDR_SIZE, '\0'),
                         bytes.size(), isal_adler32(1, zlibBytes(bytes), bytes.size())};
    stream->next_in = reinterpret_cast<std::uint8_t*>(bytes.data());
    stream->avail_in = static_cast<std::uint32_t>(bytes.size());
    stream->next_out = reinterpret_cast<std::uint8_t*>(band.packed.data());
    stream->avail_out = static_cast<std::uint32_t>(band.packed.size());
    if (isal_deflate(stream.get()) != COMP_OK || stream->avail_out == 0) {
        throw std::runtime_error("cannot compress the PNG");
    }
    band.packed.resize(stream->total_out);
    return band;
}

}  // namespace

PngWriter::PngWriter(OutputFile& file, const Header& header)
    : file_(file),
      rowBytes_(static_cast<std::size_t>(header.size.width) * (header.hasAlpha ? 4 : 3) *
                header.bitDepth / 8),
      isWide_(header.bitDepth == 16),
      rowsLeft_(header.size.height),
      gathered_(rowBytes_, '\0') {
    const auto& [size, bitDepth, sceneText, formulaDigest, dpi, hasAlpha] = header;
    const char colorType = hasAlpha ? 6 : 2;
    constexpr char perceptual = 0;
    file_.write(pngSignature);
    writeChunk("IHDR", bigEndian(size.width) + bigEndian(size.height) +
                           std::string{static_cast<char>(bitDepth), colorType, 0, 0, 0});
    writeChunk("sRGB", std::string{perceptual});
    if (dpi > 0) {
        constexpr double metresInInch = 0.0254;
        constexpr char inMetres = 1;
        const std::string density = bigEndian(std::lround(dpi / metresInInch));
        writeChunk("pHYs", density + density + inMetres);
    }
    for (const auto& [keyword, text] :
         {std::pair(sceneKeyword, sceneText), {formulaKeyword, formulaDigest}}) {
        if (!text.empty()) {
            // Not compressed, and with no language and no translated keyword.
            writeChunk("iTXt", std::string(keyword) + std::string(5, '\0') + text);
        }
    }
    const std::string_view zlibHeader = "\x78\x01";
    writeChunk("IDAT", zlibHeader);
}

void PngWriter::write(std::string_view rows) {
    const std::size_t fullBand = std::max<std::size_t>(bandBytes / rowBytes_, 1) * rowBytes_;
    while (!rows.empty()) {
        const std::string_view part = rows.substr(0, rowBytes_ + fullBand - gathered_.size());
        rows.remove_prefix(part.size());
        rowsLeft_ -= static_cast<int>(part.size() / rowBytes_);
        gathered_ += part;
        if (gathered_.size() == rowBytes_ + fullBand || rowsLeft_ == 0) {
            startBand();
        }
    }
    if (rowsLeft_ == 0) {
        while (!bands_.empty()) {
            writeOldestBand();
        }
        writeChunk("IDAT", bigEndian(adler_));
        writeChunk("IEND", "");
    }
}

void PngWriter::startBand() {
    const std::size_t mostAtOnce = std::clamp(std::thread::hardware_concurrency(), 1U, 32U) + 1;
    if (bands_.size() >= mostAtOnce) {
        writeOldestBand();
    }
    std::string lastRow = gathered_.substr(gathered_.size() - rowBytes_);
    bands_.emplace_back([rows = std::exchange(gathered_, std::move(lastRow)), rowBytes = rowBytes_,
                         isWide = isWide_, isLast = rowsLeft_ == 0](const ProgressReport&) {
        return compressed(filtered(rows, rowBytes, isWide), isLast);
    });
}

void PngWriter::writeOldestBand() {
    const Band band = bands_.front().take();
    bands_.pop_front();
    adler_ = adler32_combine(adler_, band.adler, static_cast<z_off_t>(band.length));
    writeChunk("IDAT", band.packed);
}

void PngWriter::writeChunk(std::string_view type, std::string_view content) {
    const unsigned long ofType = crc32_z(0, zlibBytes(type), type.size());
    file_.write(bigEndian(content.size()) + std::string(type));
    file_.write(content);
    file_.write(bigEndian(crc32_z(ofType, zlibBytes(content), content.size())));
}

std::optional<std::string> readPngScene(const fs::path& path) {
    return readPngText(path, sceneKeyword);
}

int readPngBitDepth(const fs::path& path) {
    std::array<unsigned char, 25> start{};  // The signature, and IHDR up to that field.
    return std::fread(start.data(), start.size(), 1, openForReading(path).get()) == 1 ? start.back()
                                                                                      : 0;
}

std::string readPngFormulaDigest(const fs::path& path) {
    return readPngText(path, formulaKeyword).value_or("");
}

}  // namespace juliascope
