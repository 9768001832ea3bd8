#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string s;
    cin >> s;
    vector<char> stack;
    bool ok = true;
    for (char c : s) {
        if (c == '(') {
            stack.push_back(')');
        } else if (c == '[') {
            stack.push_back(']');
        } else if (c == '{') {
            stack.push_back('}');
        } else if (!stack.empty() && stack.back() == c) {
            stack.pop_back();
        } else {
            ok = false;
        }
    }
    if (ok && stack.empty()) {
        cout << "YES\n";
    } else {
        cout << "NO\n";
    }
}
