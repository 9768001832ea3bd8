#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    cin >> s;
    int n = s.size();
    int dot = -1;
    for (int i = 0; i < n; i++) {
        if (s[i] == '.') {
            dot = i;
        }
    }
    if (dot > 0 && dot < n - 1) {
        cout << s.substr(dot + 1) << endl;
    } else {
        cout << "NONE" << endl;
    }
}
