#pragma once

#include "http/target.hpp"
#include "server/classes.hpp"
#include "server/gate.hpp"

namespace server {

/// The requests under /api/v1/classes. docs/api.md describes them.
class ClassRoutes {
public:
    /// All three must outlive this.
    ClassRoutes(Classes& classes, Games& games, Gate& gate) : classes_(&classes), games_(&games), gate_(&gate) {}

    /// The target's path starts after "classes". Throws `Refusal` and core::InputError.
    http::Response answer(const http::Request& request, const http::Target& target, Time now);

private:
    http::Response create(const http::Request& request, Time now);
    http::Response join(HostedClass& hosted, const core::Json& body, Time now);
    void take_marks(HostedClass& hosted, HostedClass::Member& member, const core::Json& body, Time now);
    void pair(HostedClass& hosted, const http::Request& request, Time now);
    /// A teacher's, other than deleting the class.
    void do_deed(HostedClass& hosted, std::string_view deed, const http::Request& request, Time now);
    /// As much as the asker may see.
    http::Response show(const HostedClass& hosted, bool is_teacher, const HostedClass::Member* member);

    Classes* classes_;
    Games* games_;
    Gate* gate_;
};

} // namespace server
