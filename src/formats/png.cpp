#include "formats/png.hpp"

#include <fmt/format.h>
#include <spng.h>

#include <array>

#include "formats/png_chunks.hpp"

namespace juliascope {
namespace {

constexpr std::string_view sceneKeyword = "juliascope";
constexpr std::string_view formulaKeyword = "juliascope formula";

}  // namespace

void PngContextFree::operator()(spng_ctx* context) const {
    spng_ctx_free(context);
}

PngWriter::PngWriter(OutputFile& file, Size size, int bitDepth, std::string sceneText,
                     std::string formulaDigest)
    : file_(file),
      rowBytes_(static_cast<std::size_t>(size.width) * 3 * bitDepth / 8),
      sceneText_(std::move(sceneText)),
      formulaDigest_(std::move(formulaDigest)),
      context_(spng_ctx_new(SPNG_CTX_ENCODER)) {
    const auto toFile = [](spng_ctx*, void* user, void* bytes, std::size_t length) -> int {
        auto& writer = *static_cast<PngWriter*>(user);
        try {
            writer.file_.write({static_cast<const char*>(bytes), length});
            return 0;
        } catch (const std::exception&) {
            writer.writeError_ = std::current_exception();
            return SPNG_IO_ERROR;
        }
    };
    check(spng_set_png_stream(context_.get(), toFile, this));
    spng_ihdr header{static_cast<std::uint32_t>(size.width),
                     static_cast<std::uint32_t>(size.height), static_cast<std::uint8_t>(bitDepth),
                     SPNG_COLOR_TYPE_TRUECOLOR};
    check(spng_set_ihdr(context_.get(), &header));
    check(spng_set_srgb(context_.get(), 0));

    std::array<char, 1> none{};
    const auto chunkOf = [&](std::string_view keyword, std::string& content) {
        spng_text text{.type = SPNG_ITXT,
                       .length = content.size(),
                       .text = content.data(),
                       .language_tag = none.data(),
                       .translated_keyword = none.data()};
        keyword.copy(text.keyword, keyword.size());
        return text;
    };
    std::array texts{chunkOf(sceneKeyword, sceneText_), chunkOf(formulaKeyword, formulaDigest_)};
    check(spng_set_text(context_.get(), texts.data(), formulaDigest_.empty() ? 1 : 2));

    // Encoding takes longer than drawing, and more effort gains little on these pictures.
    check(spng_set_option(context_.get(), SPNG_IMG_COMPRESSION_LEVEL, 1));
    check(spng_set_option(context_.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
    check(spng_encode_image(context_.get(), nullptr, 0, SPNG_FMT_PNG,
                            SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
}

void PngWriter::write(std::string_view rows) {
    for (; !rows.empty(); rows.remove_prefix(rowBytes_)) {
        check(spng_encode_row(context_.get(), rows.data(), rowBytes_));
    }
}

void PngWriter::check(int result) const {
    if (writeError_) {
        std::rethrow_exception(writeError_);
    }
    if (result != SPNG_OK && result != SPNG_EOI) {
        throw std::runtime_error(fmt::format("cannot encode the PNG: {}", spng_strerror(result)));
    }
}

std::optional<std::string> readPngScene(const fs::path& path) {
    return readPngText(path, sceneKeyword);
}

std::string readPngFormulaDigest(const fs::path& path) {
    return readPngText(path, formulaKeyword).value_or("");
}

}  // namespace juliascope
