#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    getline(cin, s);
    s += ' ';
    int n = s.size();
    string best = "", word = "";
    for (int i = 0; i < n; i++) {
        if (s[i] == ' ') {
            if (word.size() > best.size()) {
                best = word;
            }
            word = "";
        } else {
            word += s[i];
        }
    }
    cout << best << endl;
}
