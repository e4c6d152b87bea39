#include "formats/png.hpp"

#include <fmt/format.h>
#include <spng.h>

#include <array>
#include <vector>

#include "base/errors.hpp"

namespace juliascope {
namespace {

constexpr std::string_view sceneKeyword = "juliascope";

}  // namespace

void PngContextFree::operator()(spng_ctx* context) const {
    spng_ctx_free(context);
}

PngWriter::PngWriter(OutputFile& file, Size size, int bitDepth, std::string sceneText)
    : file_(file),
      rowBytes_(static_cast<std::size_t>(size.width) * 3 * bitDepth / 8),
      sceneText_(std::move(sceneText)),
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
    spng_text text{.type = SPNG_ITXT,
                   .length = sceneText_.size(),
                   .text = sceneText_.data(),
                   .language_tag = none.data(),
                   .translated_keyword = none.data()};
    sceneKeyword.copy(text.keyword, sceneKeyword.size());
    check(spng_set_text(context_.get(), &text, 1));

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
    const FileHandle file = openForReading(path);
    const PngContext context(spng_ctx_new(0));
    spng_set_png_file(context.get(), file.get());
    spng_set_chunk_limits(context.get(), maxFileBytes, maxFileBytes);

    std::uint32_t count = 0;
    const int result = spng_get_text(context.get(), nullptr, &count);
    if (result == SPNG_ECHUNKAVAIL) {
        return std::nullopt;
    }
    std::vector<spng_text> texts(count);
    if (result != SPNG_OK || spng_get_text(context.get(), texts.data(), &count) != SPNG_OK) {
        throw InputError(
            fmt::format("{} is not a readable PNG: {}", path.string(), spng_strerror(result)));
    }
    for (const spng_text& text : texts) {
        if (text.keyword == sceneKeyword && text.text != nullptr) {
            return text.text;
        }
    }
    return std::nullopt;
}

}  // namespace juliascope
