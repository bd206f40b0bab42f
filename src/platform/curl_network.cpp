#include "platform/curl_network.hpp"

#include "platform/shared_library.hpp"

#include <curl/curl.h>

#include <map>

// On Windows, curl.h brings in windows.h. This line keeps the file out of its folder's unit for that reason.
#ifdef _WIN32
#include <windows.h>
#endif

// Windows has no libcurl, so it is linked in. Elsewhere it is loaded, since it and the thirty libraries that it needs
// would slow every start.
#ifdef _WIN32
#define DRNIM_CURL(name) &name
#else
#define DRNIM_CURL(name) DRNIM_FUNCTION_OF(library_, name)
#endif

namespace platform {

class CurlNetwork::Library {
#ifdef _WIN32
    static bool is_complete() { return true; }
#else
    // It comes first, since the members below are made from it.
    SharedLibrary library_{"libcurl.so.4", "libcurl-gnutls.so.4", "libcurl.4.dylib"};
    bool is_complete() const { return library_.is_complete(); }
#endif

public:
    Library() = default;
    ~Library() {
        if (multi != nullptr) {
            multi_cleanup(multi);
        }
    }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    /// Does what can be done without waiting, for every request.
    void pump() {
        int count = 0;
        multi_perform(multi, &count);
        while (const CURLMsg* message = multi_info_read(multi, &count)) {
            results[message->easy_handle] = message->data.result;
        }
    }

    decltype(&curl_easy_init) easy_init = DRNIM_CURL(curl_easy_init);
    decltype(&curl_easy_setopt) set = DRNIM_CURL(curl_easy_setopt);
    decltype(&curl_easy_getinfo) get = DRNIM_CURL(curl_easy_getinfo);
    decltype(&curl_easy_cleanup) easy_cleanup = DRNIM_CURL(curl_easy_cleanup);
    decltype(&curl_slist_append) append = DRNIM_CURL(curl_slist_append);
    decltype(&curl_slist_free_all) free_all = DRNIM_CURL(curl_slist_free_all);
    decltype(&curl_multi_init) multi_init = DRNIM_CURL(curl_multi_init);
    decltype(&curl_multi_add_handle) add = DRNIM_CURL(curl_multi_add_handle);
    decltype(&curl_multi_remove_handle) remove = DRNIM_CURL(curl_multi_remove_handle);
    decltype(&curl_multi_perform) multi_perform = DRNIM_CURL(curl_multi_perform);
    decltype(&curl_multi_info_read) multi_info_read = DRNIM_CURL(curl_multi_info_read);
    decltype(&curl_multi_cleanup) multi_cleanup = DRNIM_CURL(curl_multi_cleanup);
    CURLM* multi = is_complete() ? multi_init() : nullptr;
    std::map<CURL*, CURLcode> results;
};

namespace {

class CurlExchange : public core::Network::Exchange {
public:
    CurlExchange(CurlNetwork::Library& curl, const core::Network::Call& call)
        : curl_(&curl), easy_(curl.multi == nullptr ? nullptr : curl.easy_init()) {
        if (easy_ == nullptr) {
            return;
        }
        if (!call.token.empty()) {
            headers_ = curl.append(headers_, ("Authorization: Bearer " + call.token).c_str());
        }
        if (call.body) {
            headers_ = curl.append(headers_, "Content-Type: application/json");
            curl.set(easy_, CURLOPT_COPYPOSTFIELDS, call.body->c_str());
        }
        curl.set(easy_, CURLOPT_URL, call.url.c_str());
        curl.set(easy_, CURLOPT_HTTPHEADER, headers_);
        curl.set(easy_, CURLOPT_WRITEFUNCTION, &CurlExchange::keep);
        curl.set(easy_, CURLOPT_WRITEDATA, &body_);
#if LIBCURL_VERSION_NUM >= 0x075700
        // Otherwise giving a request up waits for the lookup of its name.
        curl.set(easy_, CURLOPT_QUICK_EXIT, 1L);
#endif
        curl.add(curl.multi, easy_);
    }

    ~CurlExchange() override {
        if (easy_ != nullptr) {
            curl_->remove(curl_->multi, easy_);
            curl_->results.erase(easy_);
            curl_->easy_cleanup(easy_);
            curl_->free_all(headers_);
        }
    }

    CurlExchange(const CurlExchange&) = delete;
    CurlExchange& operator=(const CurlExchange&) = delete;

    std::optional<core::Network::Answer> take_answer() override {
        if (easy_ == nullptr) {
            return core::Network::Answer();
        }
        curl_->pump();
        const auto result = curl_->results.find(easy_);
        if (result == curl_->results.end()) {
            return std::nullopt;
        }
        long status = 0;
        curl_->get(easy_, CURLINFO_RESPONSE_CODE, &status);
        return core::Network::Answer{result->second == CURLE_OK ? static_cast<int>(status) : 0, std::move(body_)};
    }

private:
    static std::size_t keep(char* bytes, std::size_t /*one*/, std::size_t count, void* target) {
        std::string& body = *static_cast<std::string*>(target);
        return body.append(bytes, count).size() > core::max_answer_bytes ? 0 : count;
    }

    CurlNetwork::Library* curl_;
    CURL* easy_;
    curl_slist* headers_ = nullptr;
    std::string body_;
};

} // namespace

CurlNetwork::CurlNetwork() = default;
CurlNetwork::~CurlNetwork() = default;

void CurlNetwork::get_ready() {
    if (!library_ && !loading_.valid()) {
        loading_ = std::async(std::launch::async, [] { return std::make_unique<Library>(); });
    }
}

bool CurlNetwork::is_available() {
    if (!library_) {
        get_ready();
        library_ = loading_.get();
    }
    return library_->multi != nullptr;
}

std::unique_ptr<core::Network::Exchange> CurlNetwork::send(const Call& call) {
    is_available();
    return std::make_unique<CurlExchange>(*library_, call);
}

} // namespace platform
