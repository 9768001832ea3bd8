#include <iostream>
#include <set>
#include <string>
using namespace std;

int main() {
    string s;
    getline(cin, s);
    set<char> used;
    for (char c : s) {
        used.insert(c);
    }
    string missing = "";
    for (char c = 'a'; c <= 'z'; c++) {
        if (used.count(c) == 0) {
            missing += c;
        }
    }
    if (missing == "") {
        cout << "ALL" << endl;
    } else {
        cout << missing << endl;
    }
}
